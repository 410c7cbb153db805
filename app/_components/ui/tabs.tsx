import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "./link";

interface TabsProps {
  label: string;
  /** The address to which each tab's `path` is added. */
  base: string;
  tabs: readonly { label: string; path: string }[];
  /** The label of this page's tab. */
  current: string;
}

/** Links between the pages that share one entry of the sidebar. */
export function Tabs({ label, base, tabs, current }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className="-mt-2 flex flex-wrap gap-x-6 border-b">
      {tabs.map((tab) => (
        <Link
          key={tab.label}
          href={`${base}${tab.path}`}
          aria-current={tab.label === current ? "page" : undefined}
          className={clsx(
            "-mb-px border-b-2 py-2.5 font-medium",
            tab.label === current
              ? "border-accent text-accent"
              : "border-transparent text-slate-600 hover:text-slate-900",
          )}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
