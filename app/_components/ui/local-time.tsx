"use client";

import { type ReactNode, useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** The browser's time zone. Null on the server, which does not know it. */
export function useBrowserTimeZone(): string | null {
  return useSyncExternalStore(
    never,
    () => new Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => null,
  );
}

/** A moment on the reader's clock, or in `timeZone`. Only the browser formats it, so hydration cannot disagree. */
export function LocalTime({ at, timeZone }: { at: Date | string; timeZone?: string }): ReactNode {
  const own = useBrowserTimeZone();
  const moment = new Date(at);
  return (
    <time dateTime={moment.toISOString()} title={moment.toISOString()} className="whitespace-nowrap tabular-nums">
      {own && moment.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: timeZone ?? own })}
    </time>
  );
}
