import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { CampaignComparison, ComparedCampaign, Lower } from "@/lib/protocol/compare";
import { NO_CLAIM_LABEL, VERDICT_LABELS } from "./labels";
import { milliseconds, rateWithCounts } from "./phrases";

export const LETTERS = ["A", "B"] as const;

const LOWER: Record<Lower, string> = {
  first: "is lower in A, by more than chance would explain",
  second: "is lower in B, by more than chance would explain",
  neither: "does not clearly differ",
  unknown: "cannot be compared, because one campaign has no bound on it",
};

export const CLEAR_DIFFERENCE =
  "A rate is called lower when its upper bound is below the other's lower bootstrap bound. " +
  "The crew and the conditions can cause a difference as well as the device can.";

export function conclusions({ lower, campaigns }: CampaignComparison): string[] {
  const lettersWhere = (holds: (campaign: ComparedCampaign) => boolean): string =>
    LETTERS.filter((_, at) => holds(campaigns[at]!)).join(" and ");
  const [violated, synthetic] = [
    lettersWhere(({ violations }) => violations.length > 0),
    lettersWhere(({ synthetic }) => synthetic),
  ];
  return [
    `FAR ${LOWER[lower.far]}.`,
    `FRR ${LOWER[lower.frr]}.`,
    ...(violated ? [`Violations stand in ${violated}, so the rates may rest on incomplete evidence.`] : []),
    ...(synthetic ? [`The data of ${synthetic} are synthetic.`] : []),
  ];
}

function figuresOf(campaign: ComparedCampaign): Record<string, string> {
  const judged = (name: "far" | "frr"): Record<string, string> => {
    const { verdict, claim, upperBound } = campaign[name];
    const label = name.toUpperCase();
    return {
      [label]: rateWithCounts(campaign[name]),
      [`${label}, upper bound`]: formatPercent(upperBound),
      [`${label}, verdict`]: verdict ? `${VERDICT_LABELS[verdict]} (claim ${formatClaim(claim)})` : NO_CLAIM_LABEL,
    };
  };
  const { people, eer, fnmrAtFmr, times, violations } = campaign;
  return {
    "People tested": formatCount(people),
    ...judged("far"),
    ...judged("frr"),
    ...Object.fromEntries(
      (["fter", "ftar", "fmr", "fnmr"] as const).map((name) => [name.toUpperCase(), rateWithCounts(campaign[name])]),
    ),
    EER: formatPercent(eer?.rate ?? null),
    "Median attempt": milliseconds(times.verification?.median),
    "95th percentile of attempts": milliseconds(times.verification?.percentile95),
    Violations: formatCount(violations.length),
    ...Object.fromEntries(
      fnmrAtFmr
        .filter(({ resolved }) => resolved)
        .map(({ target, fnmr }) => [`FNMR at FMR ${formatClaim(target)}`, formatPercent(fnmr)]),
    ),
  };
}

/** A row for each figure: its name, then its value in each campaign. */
export function figureRows({ campaigns }: CampaignComparison): string[][] {
  const figures = campaigns.map(figuresOf);
  return Object.keys(Object.assign({}, ...figures)).map((name) => [name, ...figures.map((own) => own[name] ?? "–")]);
}

export function planRows({ planDifferences }: CampaignComparison): string[][] {
  return planDifferences.map(({ field, from, to }) => [field, from, to]);
}
