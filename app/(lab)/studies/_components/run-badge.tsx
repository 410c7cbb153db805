import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import type { Tone } from "@/app/_components/ui/tones";
import type { RunView } from "@/lib/services/studies/run-views";

export const RUN_STATES: Record<RunView["state"], { label: string; tone: Tone }> = {
  running: { label: "Running", tone: "info" },
  queued: { label: "Waiting", tone: "neutral" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Cancelled", tone: "warning" },
  done: { label: "Finished", tone: "good" },
};

export const underWay = ({ state }: { state: RunView["state"] }): boolean => state === "queued" || state === "running";

export function RunBadge({ state }: Pick<RunView, "state">): ReactNode {
  return <Badge tone={RUN_STATES[state].tone}>{RUN_STATES[state].label}</Badge>;
}
