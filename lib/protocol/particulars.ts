import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { studyAnnexSchema } from "./study-annex";
import { instantSchema, proseSchema } from "./text";

export const MOST_LOGO_BYTES = 500_000;

export const MOST_LINE_CHARACTERS = 200;

const lineSchema = textSchema.trim().max(MOST_LINE_CHARACTERS).default("");

/** Plain text, in which a blank line starts a paragraph. */
const narrativeTextSchema = textSchema.trim().max(20_000).default("");

export const labSchema = z.strictObject({
  name: lineSchema,
  address: proseSchema,
  /** In the lab's own words, such as its accreditation body and number. */
  accreditation: proseSchema,
  logo: z
    .strictObject({ png: z.base64().max(Math.ceil(MOST_LOGO_BYTES / 3) * 4) })
    .nullable()
    .default(null),
});
export type Lab = z.infer<typeof labSchema>;

/** What the lab writes. Each text opens a section, and none can replace what is generated there. */
export const narrativeSchema = z.strictObject({
  /** Blank means the campaign's name. */
  title: lineSchema,
  customer: lineSchema,
  customerAddress: proseSchema,
  purpose: narrativeTextSchema,
  toe: narrativeTextSchema,
  crew: narrativeTextSchema,
  method: narrativeTextSchema,
  /** Opinions and interpretations, which the report marks as such. */
  opinions: narrativeTextSchema,
  /** For the lab's scheme. */
  sections: z
    .array(
      z.strictObject({
        title: textSchema.trim().min(1, "Give the section a title").max(200),
        text: narrativeTextSchema,
      }),
    )
    .max(50)
    .default([]),
});
export type Narrative = z.infer<typeof narrativeSchema>;

/** A file as it reached the lab. */
export const inputFileSchema = z.strictObject({
  kind: z.enum(["crew", "log", "scores", "vendor", "folder"]),
  name: z.string().max(1000),
  sha256: z.hash("sha256"),
  rows: z.int().min(0),
  supplier: lineSchema,
  sdkVersion: lineSchema,
  /** What `describeReading` says of it. */
  reading: z.array(z.string().max(10_000)).default([]),
  /** Null for a file that was read from a campaign folder. */
  imported: z.strictObject({ by: z.string().max(200), at: instantSchema }).nullable(),
  /** It no longer counts, and the report says so. */
  withdrawn: z.strictObject({ at: instantSchema, reason: proseSchema }).nullable(),
});
export type InputFile = z.infer<typeof inputFileSchema>;

/** What a report states and `evaluate` does not read. A campaign folder has them as report.json. */
export const particularsSchema = z.strictObject({
  lab: labSchema.prefault({}),
  narrative: narrativeSchema.prefault({}),
  inputs: z.array(inputFileSchema).default([]),
  annex: studyAnnexSchema.nullable().default(null),
});
export type Particulars = z.infer<typeof particularsSchema>;

/** What approval adds to a report. */
export const issueSchema = z.strictObject({
  number: z.string().min(1).max(100),
  revision: z.int().min(1),
  /** Whoever wrote or submitted it, by the names of their accounts. */
  authors: z.array(z.string().max(200)).min(1),
  approver: z.string().max(200),
  /** A one-person lab switched the second reader off, and the approver is an author. */
  selfApproved: z.boolean(),
  /** Links with which somebody could have approved, or the approver could have written, in another's name. */
  handovers: z
    .array(
      z.strictObject({
        account: lineSchema,
        madeBy: lineSchema,
        date: z.iso.date(),
        confirmedBy: lineSchema.nullable(),
      }),
    )
    .optional(),
  replaces: z
    .strictObject({
      /** Only where it differs, as after a restore. */
      number: z.string().max(100).optional(),
      revision: z.int().min(1),
      date: z.iso.date(),
      reason: proseSchema,
    })
    .nullable(),
  /** Of the lab's key, which signs the evidence bundle. */
  keyFingerprint: z.string().max(200),
  /** The campaign's audit trail at approval. */
  audit: z.strictObject({ length: z.int().min(0), head: z.string().max(64) }),
});
export type Issue = z.infer<typeof issueSchema>;
