import { groupInto } from "@/lib/formats/group-into";
import { formatCount, plural } from "@/lib/formats/numbers";
import { sum } from "@/lib/stats/rate";
import { ATTRIBUTE_LABELS } from "./attributes";
import { allowedCounts, type Band, bandsOf, countIn } from "./composition";
import type { CrewMember } from "./crew-member";
import type { Plan } from "./plan";

/** The groups of one attribute under one source, which share no people, with those recruited so far. */
type Partition = (Band & { count: number })[];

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

function partitionsOf(people: CrewMember[], plan: Plan): Partition[] {
  const binding = bandsOf(plan).filter(({ source }) => source !== "market");
  const counted = binding.map((band) => ({ ...band, count: countIn(people, band) }));
  return [...groupInto(counted, ({ attribute, source }) => `${attribute} ${source}`).values()];
}

/** A recruit can be of any gender, age and skin tone at once, so each partition is filled by itself. */
function needsAt(size: number, recruited: number, partitions: Partition[]): Need[] | null {
  const recruits = size - recruited;
  const needs: Need[] = [];
  for (const partition of partitions) {
    const own = partition.map((band): Need => {
      const [least, most] = allowedCounts(band, size);
      return {
        attribute: band.attribute,
        group: band.group,
        atLeast: Math.max(0, least - band.count),
        atMost: most - band.count,
      };
    });
    const fewest = sum(own.map(({ atLeast }) => atLeast));
    // Groups that could hold everybody are taken to: nobody can recruit people of undisclosed gender to order.
    const most = sum(partition.map((band) => band.most)) >= 1 ? sum(own.map(({ atMost }) => atMost)) : Infinity;
    if (own.some(({ atLeast, atMost }) => atLeast > atMost) || fewest > recruits || most < recruits) return null;
    needs.push(...own.map((need) => ({ ...need, atMost: Math.min(need.atMost, recruits - fewest + need.atLeast) })));
  }
  return needs;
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
  return needs.flatMap((need) => (need.atLeast > 0 ? describeGroup(need, need.atLeast) : [])).join(", ");
}

export function planRecruiting(people: CrewMember[], plan: Plan): Recruiting {
  const partitions = partitionsOf(people, plan);
  const recruited = people.length;
  let fewest: Recruiting["fewest"] = null;
  for (let size = recruited; !fewest && size <= 20 * recruited + 100; size++) {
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
    const [only, ...others] = fewest.needs.filter(({ atLeast }) => atLeast > 0);
    advice.push(
      only && others.length === 0 && only.atLeast === fewest.recruits
        ? `${describeGroup(only, only.atLeast, "more ")} needed.`
        : `${plural(fewest.recruits, "more person", "more people")} needed${only ? `, among them ${listNeeds(fewest.needs)}` : ""}.`,
    );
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
