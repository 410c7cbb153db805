import { plural } from "@/lib/formats/numbers";
import type { Distribution, GroupCount } from "@/lib/protocol/composition";
import { sum } from "@/lib/stats/rate";

export const BAND_SOURCES = {
  standard: "the standard's band",
  profile: "the profile's quota",
  market: "near the target market",
} as const;

/** Free text can make a group of every person, so the rarest are shown as one. The rows add up to the people. */
export function shownGroups({ groups, unrecorded }: Distribution, mostUnbanded: number): GroupCount[] {
  const rare = new Set(groups.filter(({ band }) => !band).slice(mostUnbanded));
  return [
    ...groups.filter((group) => !rare.has(group)),
    ...[
      { group: plural(rare.size, "more group"), count: sum([...rare].map(({ count }) => count)), band: null },
      { group: "not recorded", count: unrecorded, band: null },
    ].filter(({ count }) => count > 0),
  ];
}
