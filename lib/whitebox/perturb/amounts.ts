import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import type { Levels, Normal, Perturbation, PerturbationKind, Realistic } from "./perturbation";

const DEGREE = Math.PI / 180;
const PERCENT = "\u00a0%";

export function realisticPerturbation(kind: PerturbationKind, realistic: Realistic): Perturbation {
  const { shift, turn, missing, spurious, distortion } = realistic;
  return {
    position: { shift, turn },
    missing: { missing },
    spurious: { spurious },
    combined: { missing, spurious, shift, turn },
    distortion: { distortion },
  }[kind];
}

const fixed = (mean: number): Normal => ({ mean, sd: 0 });
const added = (share: number | "max"): Perturbation => ({ spurious: share === "max" ? share : fixed(share) });
const moved = ({ shift, turnDegrees }: Levels["position"][number]): Perturbation => ({
  shift: fixed(shift),
  turn: { upTo: turnDegrees * DEGREE },
});

export function levelPerturbations(kind: PerturbationKind, levels: Levels): Perturbation[] {
  switch (kind) {
    case "position":
      return levels.position.map(moved);
    case "missing":
      return levels.missing.map((share) => ({ missing: fixed(share) }));
    case "spurious":
      return levels.spurious.map(added);
    case "combined":
      return levels.combined.map((level) => ({
        missing: fixed(level.missing),
        ...added(level.spurious),
        ...moved(level),
      }));
    case "distortion":
      return levels.distortion.map((distortion) => ({ distortion }));
  }
}

const figure = (value: number): string => String(Number(value.toPrecision(4)));

function amount({ mean, sd }: Normal, scale: number, unit: string): string {
  return `${figure(mean * scale)}${sd ? ` ± ${figure(sd * scale)}` : ""}${unit}`;
}

/** Such as "20 % removed, 50 % added, 5 px, up to 5°". What follows a ± is a standard deviation. */
export function describePerturbation({ missing, spurious, shift, turn, distortion }: Perturbation): string {
  return [
    missing && `${amount(missing, 100, PERCENT)} removed`,
    spurious && (spurious === "max" ? `filled to ${MAX_MINUTIAE} minutiae` : `${amount(spurious, 100, PERCENT)} added`),
    shift && amount(shift, 1, " px"),
    turn && ("upTo" in turn ? `up to ${figure(turn.upTo / DEGREE)}°` : amount(turn, 1, " rad")),
    distortion !== undefined && `σ = ${figure(distortion)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** For a table: one text for each level. */
export function levelTexts(kind: PerturbationKind, levels: Levels): string[] {
  return levelPerturbations(kind, levels).map(describePerturbation);
}

/** For an axis: what rises, and a few characters for each level. */
export function levelAxis(kind: PerturbationKind, levels: Levels): { title: string; ticks: string[] } {
  const percent = (share: number | "max"): string => (share === "max" ? share : figure(share * 100));
  return {
    position: { title: "Move (px)", ticks: levels.position.map(({ shift }) => figure(shift)) },
    missing: { title: "Minutiae removed (%)", ticks: levels.missing.map(percent) },
    spurious: { title: "Minutiae added (%)", ticks: levels.spurious.map(percent) },
    combined: { title: "Level", ticks: levels.combined.map((_, index) => String(index + 1)) },
    distortion: { title: "Standard deviation of the coefficients", ticks: levels.distortion.map(figure) },
  }[kind];
}
