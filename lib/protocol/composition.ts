import { sumBy } from "es-toolkit";
import { compareText } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { foldWord } from "@/lib/formats/words";
import { safeCeil, safeFloor } from "@/lib/stats/tolerance";
import { type Attribute, ATTRIBUTES, isInGroup } from "./attributes";
import type { CrewMember } from "./crew-member";
import type { Plan } from "./plan";
import { isVisibleIris } from "./toe";

/** The shares between which a group must, or for the market should, lie. */
export interface Band {
  attribute: Attribute;
  group: string;
  least: number;
  most: number;
  source: "standard" | "profile" | "market";
}

/** How far a crew may be from the target market, in shares of the whole, and still resemble it. */
export const MARKET_TOLERANCE = 0.1;

export function bandsOf({ profile, market }: Plan): Band[] {
  return [
    ...["female", "male"].map((group): Band => ({
      attribute: "gender",
      group,
      least: 0.4,
      most: 0.6,
      source: "standard",
    })),
    ...profile.quotas.map((quota): Band => ({ ...quota, source: "profile" })),
    ...market.map(({ attribute, group, share }): Band => {
      const near = (offset: number): number => Math.min(1, Math.max(0, Number((share + offset).toFixed(12))));
      return { attribute, group, least: near(-MARKET_TOLERANCE), most: near(MARKET_TOLERANCE), source: "market" };
    }),
  ];
}

export const isRecorded = (value: unknown): boolean => value !== null && value !== "";

export function countIn(people: CrewMember[], { attribute, group }: Pick<Band, "attribute" | "group">): number {
  const alike = [...groupInto(people, (person) => person[attribute])];
  return sumBy(alike, ([value, { length }]) => (isInGroup(value, group) ? length : 0));
}

/** The fewest and the most people of the group that a crew of this size may have. */
export function allowedCounts({ least, most }: Band, size: number): [number, number] {
  return [safeCeil(least * size), safeFloor(most * size)];
}

export interface GroupCount {
  group: string;
  count: number;
  band: (Pick<Band, "least" | "most" | "source"> & { within: boolean }) | null;
}

/** Its groups and `unrecorded` add up to the people counted. */
export interface Distribution {
  attribute: Attribute;
  groups: GroupCount[];
  unrecorded: number;
}

export function isWithin(band: Band, people: CrewMember[]): boolean {
  const [least, most] = allowedCounts(band, people.length);
  const count = countIn(people, band);
  return count >= least && count <= most;
}

const USUAL_GROUPS: Partial<Record<Attribute, string[]>> = {
  age: ["18–30", "31–50", "51+"],
  skinTone: ["1–3", "4–6", "7–10"],
};

/** What the standard asks to be reported for this modality, and whatever else has a band. */
export function attributesNeeded(plan: Plan): Attribute[] {
  const asked = [
    "gender",
    "age",
    "ethnicity",
    ...(isVisibleIris(plan) ? ["eyeColour"] : []),
    ...(plan.modality === "voice" ? ["language", "accent"] : []),
    ...bandsOf(plan).map(({ attribute }) => attribute),
  ];
  return ATTRIBUTES.filter((attribute) => asked.includes(attribute));
}

/** Of the attributes that are needed or recorded. */
export function distributionsOf(people: CrewMember[], plan: Plan): Distribution[] {
  const needed = attributesNeeded(plan);
  return ATTRIBUTES.flatMap((attribute) => {
    const all = bandsOf(plan).filter((band) => band.attribute === attribute);
    // Two sources may cut an attribute differently, so the one that binds most gives the groups.
    const bands = all.filter(({ source }) => source === all[0]!.source);
    const recorded = people.filter((person) => isRecorded(person[attribute]));
    if (recorded.length === 0 && !needed.includes(attribute)) return [];

    const named = bands.length > 0 ? bands.map(({ group }) => group) : (USUAL_GROUPS[attribute] ?? []);
    const others = recorded
      .map((person) => person[attribute]!)
      .filter((value) => !named.some((group) => isInGroup(value, group)));
    const rest = [
      ...groupInto(
        others.map((value) => (typeof value === "number" ? "outside these" : value)).sort(),
        foldWord,
      ).values(),
    ];
    const groups: GroupCount[] = [
      ...named.map((group, at) => {
        const band = bands[at];
        return {
          group,
          count: countIn(people, { attribute, group }),
          band: band
            ? { least: band.least, most: band.most, source: band.source, within: isWithin(band, people) }
            : null,
        };
      }),
      ...rest
        .map((same) => ({ group: same[0]!, count: same.length, band: null }))
        .sort((a, b) => b.count - a.count || compareText(a.group, b.group)),
    ];
    return { attribute, groups, unrecorded: people.length - recorded.length };
  });
}
