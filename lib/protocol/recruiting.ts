import { range } from "es-toolkit";
import { groupInto } from "@/lib/formats/group-into";
import { formatCount, plural } from "@/lib/formats/numbers";
import { foldWord } from "@/lib/formats/words";
import { sum } from "@/lib/stats/rate";
import { type Attribute, ATTRIBUTE_LABELS, isInGroup, isNumeric } from "./attributes";
import { allowedCounts, type Band, bandsOf, countIn } from "./composition";
import type { CrewMember } from "./crew-member";
import type { Plan } from "./plan";

/** The groups of one attribute, which share no people, with those recruited so far. */
interface Partition {
  groups: (Band & { count: number })[];
  /** No recruit can be outside them. */
  closed: boolean;
}

/** People of one group that a crew of some size still needs, and how many more it could take. */
export interface Need extends Pick<Band, "attribute" | "group"> {
  atLeast: number;
  atMost: number;
}

export interface Recruiting {
  people: number;
  /** The fewest recruits that meet the standard's band and the profile's quotas. Null if none would. */
  fewest: { recruits: number; needs: Need[] } | null;
  /** `needs` is null where the planned size can no longer meet them. Null without a planned size, or once it is passed. */
  planned: { size: number; needs: Need[] | null } | null;
  /** What to do, most urgent first. */
  advice: string[];
}

const LARGEST_CREW = 200_000;

/** Whether every adult falls in one of the groups. Words never cover everybody. */
function coversAll(attribute: Attribute, bands: Band[], { profile }: Plan): boolean {
  const values = attribute === "age" ? range(profile.leastAge ?? 18, 100) : range(1, 11);
  return isNumeric(attribute) && values.every((value) => bands.some(({ group }) => isInGroup(value, group)));
}

function partitionsOf(people: CrewMember[], plan: Plan): Partition[] {
  const binding = bandsOf(plan).filter(({ source }) => source !== "market");
  return [...groupInto(binding, ({ attribute }) => attribute)].map(([attribute, bands]) => ({
    closed: coversAll(attribute, bands, plan),
    // A profile may narrow the standard's band for men or women, and then both hold.
    groups: [...groupInto(bands, ({ group }) => (isNumeric(attribute) ? group : foldWord(group))).values()].map(
      (same) => ({
        ...same[0]!,
        least: Math.max(...same.map(({ least }) => least)),
        most: Math.min(...same.map(({ most }) => most)),
        count: countIn(people, same[0]!),
      }),
    ),
  }));
}

/** A recruit can be of any gender, age and skin tone at once, so each partition is filled by itself. */
function needsAt(size: number, recruited: number, partitions: Partition[]): Need[] | null {
  const recruits = size - recruited;
  const needs: Need[] = [];
  for (const { groups, closed } of partitions) {
    const own = groups.map((band): Need => {
      const [least, most] = allowedCounts(band, size);
      const { attribute, group, count } = band;
      return { attribute, group, atLeast: Math.max(0, least - count), atMost: most - count };
    });
    const fewest = sum(own.map(({ atLeast }) => atLeast));
    const most = closed ? sum(own.map(({ atMost }) => atMost)) : Infinity;
    if (own.some(({ atLeast, atMost }) => atLeast > atMost) || fewest > recruits || most < recruits) return null;
    needs.push(
      ...own.map((need) => ({
        ...need,
        atLeast: Math.max(need.atLeast, recruits - most + need.atMost),
        atMost: Math.min(need.atMost, recruits - fewest + need.atLeast),
      })),
    );
  }
  return needs;
}

/** What a crew of `size` that includes these people still needs. Null if no such crew meets every band. */
export function needsOf(people: CrewMember[], plan: Plan, size: number): Need[] | null {
  return needsAt(size, people.length, partitionsOf(people, plan));
}

export function describeGroup(
  { attribute, group }: Pick<Band, "attribute" | "group">,
  count: number,
  more = "",
): string {
  if (attribute === "gender" && group === "female") return plural(count, `${more}woman`, `${more}women`);
  if (attribute === "gender" && group === "male") return plural(count, `${more}man`, `${more}men`);
  const people = plural(count, `${more}person`, `${more}people`);
  return attribute === "age"
    ? `${people} aged ${group}`
    : `${people} with ${ATTRIBUTE_LABELS[attribute].toLowerCase()} ${group}`;
}

function listNeeds(needs: Need[]): string {
  const groups = needs.flatMap((need) => (need.atLeast > 0 ? describeGroup(need, need.atLeast) : []));
  return [groups.slice(0, -1).join(", "), groups.at(-1)].filter(Boolean).join(" and ");
}

export function planRecruiting(people: CrewMember[], plan: Plan): Recruiting {
  const partitions = partitionsOf(people, plan);
  const recruited = people.length;
  let fewest: Recruiting["fewest"] = null;
  // A group that is over its share needs others to dilute it, and the smaller the share, the more.
  const diluted = partitions.flatMap(({ groups }) => groups.map(({ count, most }) => (most > 0 ? count / most : 0)));
  const largest = Math.min(LARGEST_CREW, Math.max(20 * recruited, ...diluted) + 1000);
  for (let size = recruited; !fewest && size <= largest; size++) {
    const needs = needsAt(size, recruited, partitions);
    if (needs) fewest = { recruits: size - recruited, needs };
  }
  const planned =
    plan.people !== null && plan.people >= recruited
      ? { size: plan.people, needs: needsAt(plan.people, recruited, partitions) }
      : null;

  const advice: string[] = [];
  if (!fewest) advice.push("No number of recruits can meet every quota. Check the profile's quotas.");
  else if (fewest.recruits > 0) {
    const all = fewest.needs.find(({ atLeast }) => atLeast === fewest.recruits);
    const who = all ? describeGroup(all, all.atLeast, "more ") : plural(fewest.recruits, "more person", "more people");
    const others = listNeeds(fewest.needs.filter((need) => need !== all));
    advice.push(`${who} needed${others && `, among them ${others}`}.`);
  }
  if (planned && !planned.needs)
    advice.push(`The planned ${formatCount(planned.size)} people can no longer meet every band.`);
  else if (planned?.needs && planned.size > recruited) {
    const musts = listNeeds(planned.needs);
    advice.push(
      `${formatCount(planned.size - recruited)} more make the planned ${formatCount(planned.size)}${musts && `, with at least ${musts}`}.`,
    );
  }
  return { people: recruited, fewest, planned, advice };
}

/** A warning if taking on `added` would put the planned size out of reach, when so far it is not. */
export function warnOfAdding(added: CrewMember[], people: CrewMember[], plan: Plan): string | null {
  const after = planRecruiting([...people, ...added], plan);
  if (
    !planRecruiting(people, plan).planned?.needs ||
    after.planned?.needs ||
    (!after.planned && after.fewest?.recruits === 0)
  )
    return null;
  const least = after.fewest ? ` It would take at least ${formatCount(after.people + after.fewest.recruits)}.` : "";
  return `After this, a crew of the planned ${formatCount(plan.people!)} could no longer meet every band.${least}`;
}
