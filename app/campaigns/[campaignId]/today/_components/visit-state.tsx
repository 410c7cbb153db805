import clsx from "clsx";
import {
  CalendarClock,
  CircleCheck,
  CirclePlay,
  CircleX,
  ClockAlert,
  type LucideIcon,
  Plus,
  UserCheck,
  UserX,
} from "lucide-react";
import type { ReactNode } from "react";
import { TONES } from "@/app/_components/ui/tones";
import type { CellState } from "@/lib/services/visits/list-visits";
import { STATE_LABELS } from "../../calendar/_components/labels";

export const VISIT_STATES: Record<CellState, { label: string; icon: LucideIcon; surface: string }> = {
  "to-book": { label: "To book", icon: Plus, surface: "border-dashed border-slate-300 text-slate-600" },
  booked: { label: STATE_LABELS.booked, icon: CalendarClock, surface: TONES.neutral.surface },
  overdue: { label: "Overdue", icon: ClockAlert, surface: TONES.warning.surface },
  "checked-in": { label: STATE_LABELS["checked-in"], icon: UserCheck, surface: TONES.info.surface },
  "under-way": { label: STATE_LABELS["under-way"], icon: CirclePlay, surface: TONES.info.surface },
  done: { label: STATE_LABELS.done, icon: CircleCheck, surface: TONES.good.surface },
  "no-show": { label: STATE_LABELS["no-show"], icon: UserX, surface: TONES.bad.surface },
  failed: { label: "Failed", icon: CircleX, surface: TONES.bad.surface },
};

export function VisitState({ state }: { state: CellState }): ReactNode {
  const { label, icon: Icon, surface } = VISIT_STATES[state];
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 rounded-full border px-2 py-0.5 text-xs font-medium whitespace-nowrap",
        surface,
      )}
    >
      <Icon className="-ml-0.5 size-3.5" />
      {label}
    </span>
  );
}
