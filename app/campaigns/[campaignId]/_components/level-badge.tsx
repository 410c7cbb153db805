import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import type { Tone } from "@/app/_components/ui/tones";
import type { FindingLevel } from "@/lib/protocol/evaluation";
import { LEVEL_LABELS } from "@/lib/report/labels";

const LEVEL_TONES: Record<FindingLevel, Tone> = { violation: "bad", deviation: "warning", note: "info" };

export function LevelBadge({ level }: { level: FindingLevel }): ReactNode {
  return <Badge tone={LEVEL_TONES[level]}>{LEVEL_LABELS[level]}</Badge>;
}
