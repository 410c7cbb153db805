import type { ReactNode } from "react";
import { STATUS_LABELS } from "@/app/_components/people/labels";
import { Badge } from "@/app/_components/ui/badge";
import type { CrewMember } from "@/lib/protocol/crew-member";

export function StatusBadge({ status }: Pick<CrewMember, "status">): ReactNode {
  if (status === "active") return STATUS_LABELS.active;
  return <Badge tone={status === "withdrawn" ? "warning" : "neutral"}>{STATUS_LABELS[status]}</Badge>;
}
