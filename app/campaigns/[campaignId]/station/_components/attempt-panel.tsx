import { isEqual } from "es-toolkit";
import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/app/_components/ui/button";
import type { Outcome } from "@/lib/formats/attempt";
import { formatDuration } from "@/lib/formats/quantities";
import { attemptLimit, timeLimitOf } from "@/lib/protocol/counting/transactions";
import type { Place } from "@/lib/protocol/station/next-step";
import { OUTCOME_LABELS } from "../../log/_components/labels";
import { describeTransaction } from "./labels";
import { TapButton } from "./tap-button";
import type { Station } from "./use-station";

const OUTCOMES = [
  ["accept", "good", "A"],
  ["reject", "bad", "R"],
  ["fta", "warning", "F"],
] as const;

export function StepHeading({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div aria-live="polite" aria-atomic>
      <h2 className="text-2xl font-semibold tracking-tight">{title}</h2>
      <p className="mt-1 text-base whitespace-pre-line text-slate-600">{children}</p>
    </div>
  );
}

function elapsedSince(start: number): number {
  return Math.max(0, Date.now() - start);
}

function Stopwatch({ start, limit }: { start: number; limit: number }): ReactNode {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setElapsed(elapsedSince(start)), 100);
    return () => clearInterval(ticking);
  }, [start]);
  return (
    <p role="timer" className="text-3xl font-semibold tabular-nums">
      {(elapsed / 1000).toFixed(1)} s
      {elapsed > limit && <span className="block text-sm text-red-800">Late: it counts as not acquired</span>}
    </p>
  );
}

export function AttemptPanel({ station, place }: { station: Station; place: Place }): ReactNode {
  const { visit, outbox, changeOutbox, ready } = station;
  const { plan } = visit.campaign;
  const byDevice = visit.run.recording === "device";
  const limit = byDevice ? 0 : timeLimitOf(place.kind, plan);
  const start = outbox.timer && isEqual(outbox.timer.place, place) ? outbox.timer.start : undefined;
  const most = attemptLimit(place.kind, plan);

  function record(outcome: Outcome): void {
    const durationMs = start === undefined ? null : elapsedSince(start);
    station.tap({ type: "attempt", place, outcome, durationMs }, start);
  }

  if (byDevice) {
    return (
      <>
        <StepHeading title={describeTransaction(place)}>
          The device logs the outcomes.{most < Infinity && ` Stop after attempt ${most}.`}
        </StepHeading>
        <div className="flex flex-wrap gap-3">
          <TapButton tone="good" shortcut="A" enabled={ready} onTap={() => record("accept")}>
            {place.kind === "enrol" ? "Enrolled" : "Done"}
          </TapButton>
          {place.kind === "enrol" && (
            <TapButton tone="bad" shortcut="R" enabled={ready} onTap={() => record("reject")}>
              Did not enrol
            </TapButton>
          )}
        </div>
      </>
    );
  }

  return (
    <>
      <StepHeading title={describeTransaction(place)}>
        Attempt {place.attempt}
        {most < Infinity && ` of ${most}`}
        {limit > 0 && `, within ${formatDuration(limit)}`}
      </StepHeading>
      {limit > 0 && (
        <div className="flex min-h-32">
          {start === undefined ? (
            <TapButton
              tone="info"
              icon={Timer}
              shortcut="S"
              enabled={ready}
              onTap={() => changeOutbox(() => ({ timer: { place, start: Date.now() } }))}
            >
              Start the attempt
            </TapButton>
          ) : (
            <div className="grid flex-1 place-items-center rounded-xl border-2 text-center">
              <Stopwatch start={start} limit={limit} />
            </div>
          )}
        </div>
      )}
      <div className="flex flex-wrap gap-3">
        {OUTCOMES.map(([outcome, tone, shortcut]) => (
          <TapButton
            key={outcome}
            tone={tone}
            shortcut={shortcut}
            enabled={ready && (limit === 0 || start !== undefined)}
            onTap={() => record(outcome)}
          >
            {OUTCOME_LABELS[outcome]}
          </TapButton>
        ))}
      </div>
      {start !== undefined && (
        <Button className="h-12! self-start" onClick={() => changeOutbox(() => ({ timer: null }))}>
          The attempt had not begun
        </Button>
      )}
    </>
  );
}
