import { formatClaim } from "@/lib/formats/numbers";
import type { Levels, PerturbationKind } from "@/lib/whitebox/perturb/perturbation";

/** What one level does. What is absent is left alone. */
type Amounts = Partial<Levels["combined"][number] & { distortion: number }>;

function amountsOf(levels: Levels, kind: PerturbationKind): Amounts[] {
  return kind === "position" || kind === "combined" ? levels[kind] : levels[kind].map((amount) => ({ [kind]: amount }));
}

const rounded = (amount: number): string => String(Number(amount.toPrecision(4)));
const percent = (share: number | "max"): string => (share === "max" ? share : rounded(100 * share));

/** Each level in words: "10 px, up to 10°, 40 % missing". */
export function describeLevels(levels: Levels, kind: PerturbationKind): string[] {
  return amountsOf(levels, kind).map(({ shift, turnDegrees, missing, spurious, distortion }) =>
    [
      shift !== undefined && `${rounded(shift)}\u00a0px, up\u00a0to\u00a0${rounded(turnDegrees!)}°`,
      missing !== undefined && `${formatClaim(missing)}\u00a0missing`,
      spurious !== undefined && `${spurious === "max" ? spurious : formatClaim(spurious)}\u00a0spurious`,
      distortion !== undefined && `σ\u00a0=\u00a0${rounded(distortion)}`,
    ]
      .filter(Boolean)
      .join(", "),
  );
}

/** Each level as the lines of a tick's label, in the order and the units of `AXIS_TITLES`. */
export function levelTicks(levels: Levels, kind: PerturbationKind): string[][] {
  return amountsOf(levels, kind).map(({ shift, turnDegrees, missing, spurious, distortion }) =>
    [
      shift !== undefined && rounded(shift),
      turnDegrees !== undefined && `${rounded(turnDegrees)}°`,
      missing !== undefined && percent(missing),
      spurious !== undefined && percent(spurious),
      distortion !== undefined && rounded(distortion),
    ].filter((line) => line !== false),
  );
}

export const AXIS_TITLES: Record<PerturbationKind, string> = {
  position: "Shift (px), greatest turn",
  missing: "Minutiae removed (%)",
  spurious: "Minutiae added (%)",
  combined: "From the top: shift (px), greatest turn, removed (%), added (%)",
  distortion: "σ of the model's coefficients",
};
