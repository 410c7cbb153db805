import clsx from "clsx";
import type { ReactNode } from "react";
import { type Tone, TONES } from "./tones";

export function Badge({
  tone = "neutral",
  large,
  children,
}: {
  tone?: Tone;
  large?: boolean;
  children: ReactNode;
}): ReactNode {
  const { surface, icon: Icon } = TONES[tone];
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center rounded-full border align-middle whitespace-nowrap",
        large ? "gap-1.5 px-3 py-1 text-sm font-semibold" : "gap-1 px-2 py-0.5 text-xs font-medium",
        surface,
      )}
    >
      {Icon && <Icon className={clsx("-ml-0.5", large ? "size-4.5" : "size-3.5")} />}
      {children}
    </span>
  );
}
