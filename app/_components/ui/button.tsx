import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { DownloadLink } from "./download-link";
import { Link } from "./link";

const VARIANTS = {
  primary: "bg-accent text-white shadow-xs hover:bg-accent-strong",
  secondary: "border border-slate-300 bg-white text-slate-800 shadow-xs hover:bg-slate-50",
  ghost: "text-slate-600 hover:bg-slate-100 hover:text-slate-900",
};
const SIZES = { normal: "h-9 px-3.5", small: "h-8 px-2.5 text-[13px]" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

function classes({ variant = "secondary", size = "normal" }: Look, extra?: string): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    extra,
  );
}

export type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/** A busy button ignores clicks but is not `disabled`, which would drop the keyboard focus. */
export function Button({ variant, size, icon, busy, className, children, onClick, ...rest }: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={classes({ variant, size }, className)}
      {...rest}
    >
      {Icon && <Icon className={clsx("size-4", busy && "animate-spin")} />}
      {children}
    </button>
  );
}

/** `download` is true for a file that the server makes, or else names the file that `href` holds. */
export function ButtonLink({
  variant,
  size,
  icon: Icon,
  children,
  ...rest
}: Look & { href: string; download?: boolean | string; children: ReactNode }): ReactNode {
  if (rest.download === true) {
    const icon = Icon && <Icon className="size-4" />;
    return (
      <DownloadLink href={rest.href} className={classes({ variant, size })} icon={icon}>
        {children}
      </DownloadLink>
    );
  }
  // The router would take a file for a page.
  const Anchor = rest.download ? "a" : Link;
  return (
    <Anchor className={classes({ variant, size })} {...rest}>
      {Icon && <Icon className="size-4" />}
      {children}
    </Anchor>
  );
}
