import { compareText } from "@/lib/formats/comparison";
import { plural } from "@/lib/formats/numbers";
import { type Group, NOT_RECORDED } from "./types";

/** Free text can make a group of every person. */
const MOST_GROUPS = 12;

export interface Pool extends Pick<Group, "group" | "kind" | "people"> {
  /** The groups that it holds. */
  members: string[];
}

/** Bands and visits go by their first number, and words come after them. */
export function compareGroups(a: string, b: string): number {
  const start = (group: string): number => (/^\d/.test(group) ? parseInt(group) : Number.MAX_VALUE);
  return start(a) - start(b) || compareText(a, b);
}

/**
 * Pools the groups with fewer than `fewest` people, and those beyond the largest twelve. A pool that is itself too rare
 * takes in the next group, because hiding it alone would leave it to be found by subtraction from the total.
 */
export function poolGroups(people: Map<string, Set<string>>, fewest: number): Pool[] {
  const size = (groups: string[]): number => new Set(groups.flatMap((group) => [...people.get(group)!])).size;
  const named = [...people.keys()].filter((group) => group !== "");
  named.sort((a, b) => people.get(b)!.size - people.get(a)!.size || compareGroups(a, b));
  const kept = named.filter((group) => people.get(group)!.size >= fewest);
  if (named.length > MOST_GROUPS) kept.splice(MOST_GROUPS - 1);
  const rare = named.slice(kept.length);
  const host = rare.length > 0 && size(rare) < fewest ? kept.pop() : undefined;
  const pool = (group: string, kind: Pool["kind"], members: string[]): Pool => ({
    group,
    kind,
    people: size(members),
    members,
  });
  const rarer = plural(rare.length, "rarer group");
  return [
    ...kept.sort(compareGroups).map((group) => pool(group, "group", [group])),
    ...(rare.length > 0 ? [pool(host ? `${host} and ${rarer}` : rarer, "pooled", host ? [host, ...rare] : rare)] : []),
    ...(people.has("") ? [pool(NOT_RECORDED, "not-recorded", [""])] : []),
  ];
}
