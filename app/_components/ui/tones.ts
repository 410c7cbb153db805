import { CircleCheck, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-react";

export type Tone = "neutral" | "info" | "good" | "warning" | "bad";

/** Green, amber and red pass judgement, and always come with their icon. */
export const TONES: Record<Tone, { surface: string; icon?: LucideIcon }> = {
  neutral: { surface: "border-slate-200 bg-slate-100 text-slate-700" },
  info: { surface: "border-blue-200 bg-accent-soft text-blue-900", icon: Info },
  good: { surface: "border-green-200 bg-green-50 text-green-800", icon: CircleCheck },
  warning: { surface: "border-amber-200 bg-amber-50 text-amber-900", icon: TriangleAlert },
  bad: { surface: "border-red-200 bg-red-50 text-red-800", icon: CircleX },
};
