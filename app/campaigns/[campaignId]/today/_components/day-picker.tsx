"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { dateSchema } from "@/lib/protocol/scheduling/hours";
import { dayHref } from "./links";

const REFRESH_MS = 30_000;

/** It also keeps the day fresh, since the stations change it and the clock moves on. */
export function DayPicker({ campaignId, date }: { campaignId: string; date: string }): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || !navigator.onLine || router.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [router]);
  return (
    <input
      type="date"
      aria-label="Date"
      // Left to the browser while it is being typed in, so that the focus and a half-typed year stay.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = date;
      }}
      defaultValue={date}
      onChange={({ target }) =>
        dateSchema.safeParse(target.value).success && router.push(dayHref(campaignId, target.value))
      }
      className="control w-auto tabular-nums"
    />
  );
}
