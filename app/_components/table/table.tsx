import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** A plain table, for a few fixed rows. Lists that grow use `DataTable`. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // Focusable, so that the keyboard can scroll it.
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table aria-label={label} className="w-full">
        {children}
      </table>
    </div>
  );
}

function cellClasses(numeric?: boolean): string {
  return clsx("px-3 first:pl-5 last:pr-5", numeric ? "text-right whitespace-nowrap tabular-nums" : "text-left");
}

export function Th({ numeric, className, ...rest }: ComponentProps<"th"> & { numeric?: boolean }): ReactNode {
  const look = "border-t bg-slate-50 py-2 text-xs font-medium whitespace-nowrap text-slate-600";
  return <th scope="col" className={clsx(cellClasses(numeric), look, className)} {...rest} />;
}

export function Td({ numeric, className, ...rest }: ComponentProps<"td"> & { numeric?: boolean }): ReactNode {
  return <td className={clsx(cellClasses(numeric), "border-t py-2.5", className)} {...rest} />;
}

/** The column of a row's buttons, which stays in view while the table scrolls. The row must have a background. */
export function ActionsTh(): ReactNode {
  return (
    <Th className="sticky right-0">
      <span className="sr-only">Actions</span>
    </Th>
  );
}

export function ActionsTd({ children }: { children: ReactNode }): ReactNode {
  return (
    <Td className="sticky right-0 bg-inherit">
      <div className="-my-1.5 flex justify-end gap-1">{children}</div>
    </Td>
  );
}
