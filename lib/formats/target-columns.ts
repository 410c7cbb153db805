import { ATTEMPT_KINDS, OUTCOMES } from "./attempt";

export const FILE_KINDS = ["crew", "log", "scores"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** One of our columns, which a file's column can be mapped to. */
export interface TargetColumn {
  name: string;
  label: string;
  /** A file needs this column, or one of `instead`. */
  required?: true;
  instead?: string[];
  /** The only values that it takes. */
  values?: string[];
  /** Usual values, where a file's own are taken too. */
  suggestions?: string[];
  /** It holds names that `Mapping.patterns` takes apart, or that `FileOptions.subjects` lists. */
  isTemplate?: true;
  /** It tells who a person is, so its values are never shown or kept with a file. */
  isIdentity?: true;
}

export const SUBJECT_SYNONYMS = [
  "subject id",
  "subject code",
  "participant",
  "participant id",
  "person",
  "person id",
  "user",
  "user id",
];

const INSTANCES = ["left", "right"]
  .flatMap((side) => ["thumb", "index", "middle", "ring", "little", "hand", "eye"].map((part) => `${side}-${part}`))
  .concat("both-eyes");
const ANSWERS = ["yes", "no"];

export const TARGET_COLUMNS: Record<FileKind, TargetColumn[]> = {
  crew: [
    { name: "subject", label: "Subject code", required: true },
    { name: "age", label: "Age", required: true },
    { name: "gender", label: "Gender", required: true, values: ["female", "male", "other", "undisclosed"] },
    { name: "status", label: "Status", values: ["active", "reserve", "dropped-out", "withdrawn"] },
    { name: "eye_colour", label: "Eye colour" },
    { name: "ethnicity", label: "Ethnicity" },
    { name: "skin_tone", label: "Skin tone" },
    { name: "language", label: "Language" },
    { name: "accent", label: "Accent" },
    { name: "instances", label: "Instances" },
    { name: "familiar", label: "Familiar with the device", values: ANSWERS },
    { name: "briefed", label: "Briefed", values: ANSWERS },
    { name: "trained", label: "Trained", values: ANSWERS },
    { name: "consent_form", label: "Consent form" },
    { name: "consent_date", label: "Consent date" },
    { name: "share_with_vendor", label: "Share with the vendor", values: ANSWERS },
    { name: "name", label: "Full name", isIdentity: true },
    { name: "first_name", label: "First name", isIdentity: true },
    { name: "last_name", label: "Last name", isIdentity: true },
    { name: "email", label: "Email", isIdentity: true },
    { name: "phone", label: "Phone", isIdentity: true },
  ],
  log: [
    { name: "timestamp", label: "Start time", required: true },
    // The sessions can give these two.
    { name: "subject", label: "Subject code" },
    { name: "kind", label: "Kind", values: [...ATTEMPT_KINDS] },
    { name: "outcome", label: "Outcome", required: true, values: [...OUTCOMES] },
    { name: "device", label: "Device" },
    { name: "instance", label: "Instance", suggestions: INSTANCES },
    { name: "transaction", label: "Transaction" },
    { name: "attempt", label: "Attempt" },
    { name: "duration_ms", label: "Duration" },
    { name: "score", label: "Score" },
    { name: "sample_id", label: "Sample id" },
    { name: "build", label: "Build" },
    { name: "reference_subject", label: "Reference subject" },
    { name: "reference_instance", label: "Reference instance", suggestions: INSTANCES },
    { name: "template", label: "Template name", isTemplate: true },
  ],
  scores: [
    {
      name: "reference_subject",
      label: "Reference subject",
      required: true,
      instead: ["reference_template", "reference_sample_id"],
    },
    { name: "probe_subject", label: "Probe subject", required: true, instead: ["probe_template", "sample_id"] },
    { name: "score", label: "Score", required: true, instead: ["decision"] },
    { name: "decision", label: "Decision", values: [...OUTCOMES] },
    { name: "reference_instance", label: "Reference instance", suggestions: INSTANCES },
    { name: "probe_instance", label: "Probe instance", suggestions: INSTANCES },
    { name: "transaction", label: "Transaction" },
    { name: "attempt", label: "Attempt" },
    { name: "sample_id", label: "Sample id" },
    { name: "reference_sample_id", label: "Reference sample id" },
    { name: "reference_template", label: "Reference template name", isTemplate: true },
    { name: "probe_template", label: "Probe template name", isTemplate: true },
    { name: "return_code", label: "Return code (0 is success)" },
    { name: "probe_attack_type", label: "Attack type (such rows are left out)" },
  ],
};
