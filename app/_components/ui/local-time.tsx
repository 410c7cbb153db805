"use client";

import type { ReactNode } from "react";
import { useHydrated } from "./use-hydrated";

/** A moment on the reader's clock. */
export function LocalTime({ at }: { at: Date | string }): ReactNode {
  const moment = new Date(at);
  return (
    <time dateTime={moment.toISOString()} title={moment.toISOString()} className="whitespace-nowrap tabular-nums">
      {useHydrated() && moment.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}
