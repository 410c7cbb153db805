import { zip } from "es-toolkit";
import { levelAxis } from "@/lib/whitebox/perturb/amounts";
import type { Levels, PerturbationKind } from "@/lib/whitebox/perturb/perturbation";

/** An axis's title, and each level's label as its lines. A combined level has a line for each of its parts. */
export function levelLabels(kind: PerturbationKind, levels: Levels): { title: string; labels: string[][] } {
  if (kind !== "combined") {
    const { title, ticks } = levelAxis(kind, levels);
    return { title, labels: ticks.map((tick) => [tick]) };
  }
  const { combined } = levels;
  const parts = {
    ...levels,
    position: combined,
    missing: combined.map(({ missing }) => missing),
    spurious: combined.map(({ spurious }) => spurious),
  };
  const lines = (["position", "missing", "spurious"] as const).map((part) => levelAxis(part, parts).ticks);
  return { title: "From the top: move (px), minutiae removed (%), minutiae added (%)", labels: zip(...lines) };
}
