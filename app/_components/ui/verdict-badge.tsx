import type { ReactNode } from "react";
import { NO_CLAIM_LABEL, VERDICT_LABELS } from "@/lib/report/labels";
import type { Verdict } from "@/lib/stats/types";
import { Badge } from "./badge";
import type { Tone } from "./tones";

export const VERDICT_TONES: Record<Verdict, Tone> = {
  supported: "good",
  inconclusive: "warning",
  "not-supported": "bad",
};

export function VerdictBadge({ verdict, large }: { verdict?: Verdict | null; large?: boolean }): ReactNode {
  return (
    <Badge tone={verdict ? VERDICT_TONES[verdict] : "neutral"} large={large}>
      {verdict ? VERDICT_LABELS[verdict] : NO_CLAIM_LABEL}
    </Badge>
  );
}
