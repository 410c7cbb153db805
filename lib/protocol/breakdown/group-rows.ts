import { type Breakdowns, GROUP_RATES, type GroupRate, isSmall } from "./types";
import { FACTOR_LABELS, groupLabel } from "./wording";

export interface GroupRow extends GroupRate {
  factor: string;
  group: string;
  name: string;
  small: boolean;
}

/** One row for each rate of each group, for a spreadsheet. */
export function groupRows({ factors }: Breakdowns): GroupRow[] {
  return factors.flatMap(({ by, groups }) =>
    GROUP_RATES.flatMap((name) =>
      groups.flatMap(({ group, rates: { [name]: rate } }) =>
        rate
          ? {
              ...rate,
              factor: FACTOR_LABELS[by],
              group: groupLabel(by, group),
              name: name.toUpperCase(),
              small: isSmall(rate),
            }
          : [],
      ),
    ),
  );
}
