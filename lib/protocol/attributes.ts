import { z } from "zod";
import { foldWord } from "@/lib/formats/words";
import { labelSchema } from "./text";

/** What a crew's composition is counted by. */
export const ATTRIBUTE_LABELS = {
  gender: "Gender",
  age: "Age",
  skinTone: "Skin tone",
  eyeColour: "Eye colour",
  ethnicity: "Ethnicity",
  language: "Language",
  accent: "Accent",
} as const;
export type Attribute = keyof typeof ATTRIBUTE_LABELS;
export const ATTRIBUTES = Object.keys(ATTRIBUTE_LABELS) as [Attribute, ...Attribute[]];

export const isNumeric = (attribute: Attribute): boolean => attribute === "age" || attribute === "skinTone";

/** `18–30`, `51+` or `4`. */
function rangeOf(group: string): [number, number] | undefined {
  const [, from, to, open] = /^(\d+)\s*(?:[-–]\s*(\d+)|(\+))?$/.exec(group) ?? [];
  return from === undefined ? undefined : [Number(from), open ? Infinity : Number(to ?? from)];
}

export function isInGroup(value: string | number | null, group: string): boolean {
  if (typeof value === "string") return foldWord(value) === foldWord(group);
  const range = rangeOf(group);
  return value !== null && range !== undefined && value >= range[0] && value <= range[1];
}

export const shareSchema = z.number("Enter a share from 0 to 100 %").min(0).max(1);

/** A list of groups, each with its figures. A person is in at most one group of an attribute. */
export function groupsSchema<Shape extends z.ZodRawShape>(figures: Shape) {
  return z
    .array(z.strictObject({ attribute: z.enum(ATTRIBUTES), group: labelSchema.min(1, "Name the group"), ...figures }))
    .max(100)
    .superRefine((list, context) => {
      const groups = list as { attribute: Attribute; group: string }[];
      groups.forEach(({ attribute, group }, at) => {
        const range = rangeOf(group);
        const refuse = (message: string): void => context.addIssue({ code: "custom", path: [at, "group"], message });
        if (isNumeric(attribute) && !(range && range[0] <= range[1]))
          return refuse("Write a range, such as 18–30 or 51+");
        const overlaps = (other: string): boolean =>
          isNumeric(attribute)
            ? isInGroup(range![0], other) || isInGroup(rangeOf(other)?.[0] ?? null, group)
            : isInGroup(group, other);
        if (groups.slice(0, at).some((other) => other.attribute === attribute && overlaps(other.group))) {
          refuse("This overlaps an earlier group");
        }
      });
    });
}
