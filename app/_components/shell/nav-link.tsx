"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/ui/link";

/** Marked on its own page and on the pages below it. */
export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const path = usePathname();
  const current = path === href || path.startsWith(`${href}/`);
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className={clsx(
        "flex min-w-0 items-center gap-2.5 rounded-md px-2.5 py-2 lg:pointer-fine:py-1 [&>svg]:size-4 [&>svg]:shrink-0",
        current ? "bg-accent-soft font-semibold text-accent" : "font-medium text-slate-600 hover:bg-slate-100",
      )}
    >
      {children}
    </Link>
  );
}
