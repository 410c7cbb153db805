"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { callService } from "@/app/_components/services/call-service";
import { Button } from "@/app/_components/ui/button";
import { useHydrated } from "@/app/_components/ui/use-hydrated";
import type { Attendance } from "@/lib/services/visits/attendance";
import type { DayVisit } from "@/lib/services/visits/get-day";

interface AttendanceProps {
  campaignId: string;
  visit: DayVisit;
  /** The row's other actions. */
  children: ReactNode;
}

/** One tap each, with no question asked, because each can be undone. */
export function AttendanceButtons({ campaignId, visit, children }: AttendanceProps): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const [busy, start] = useTransition();
  const [refusal, setRefusal] = useState<string>();
  const labels: Record<Attendance, string> = {
    "checked-in": "Check in",
    "no-show": "No-show",
    booked: visit.state === "no-show" ? "Undo no-show" : "Undo check-in",
  };
  const set = (state: Attendance): void =>
    start(async () => {
      const { id: sessionId, version } = visit;
      const { error } = await callService("setAttendance", { campaignId, sessionId, version, state });
      setRefusal(error?.message);
      if (error?.code !== "unreachable") start(() => router.refresh());
    });

  return (
    <div>
      <div className="flex justify-end gap-1">
        {visit.openTo.map((state, index) => (
          <Button
            // By place, so that the focus passes from an action to its undoing.
            key={index}
            size="small"
            variant={state === "checked-in" ? "secondary" : "ghost"}
            aria-label={`${labels[state]}: ${visit.subject}`}
            disabled={!hydrated}
            busy={busy}
            onClick={() => set(state)}
          >
            {labels[state]}
          </Button>
        ))}
        {children}
      </div>
      {refusal && (
        <p role="alert" className="mt-2 ml-auto max-w-72 text-right text-[13px]/5 text-red-800">
          {refusal}
        </p>
      )}
    </div>
  );
}
