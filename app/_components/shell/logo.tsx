import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex shrink-0 items-center gap-2.5 text-base font-semibold tracking-tight">
      <img src="/icon.svg" alt="" className="size-7" />
      Upperbound
    </span>
  );
}
