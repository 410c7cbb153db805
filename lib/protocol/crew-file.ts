import { isEqual } from "es-toolkit";
import { codeAt, keywordReader, textAt } from "@/lib/formats/cells";
import { columnValues } from "@/lib/formats/column-values";
import { openColumns } from "@/lib/formats/columns";
import { type CsvValue, toCsv } from "@/lib/formats/csv-writer";
import { forEachDataRow } from "@/lib/formats/data-rows";
import { dateOrderOf, parseDate } from "@/lib/formats/dates";
import { cleanCell } from "@/lib/formats/delimited";
import type { FileOptions } from "@/lib/formats/file-options";
import { LIMITS } from "@/lib/formats/limits";
import { parseDecimal } from "@/lib/formats/numbers";
import { CellFault } from "@/lib/formats/problems";
import type { Source } from "@/lib/formats/source";
import { SUBJECT_SYNONYMS } from "@/lib/formats/target-columns";
import { foldWord, isBlank } from "@/lib/formats/words";
import { type CrewMember, crewMemberSchema } from "./crew-member";
import { type Identity, identitySchema } from "./person";

export const CREW_COLUMNS = {
  subject: [...SUBJECT_SYNONYMS, "code", "id"],
  age: ["age years"],
  gender: ["sex"],
  status: [],
  eye_colour: ["eye color"],
  ethnicity: ["ethnic group"],
  skin_tone: ["monk skin tone"],
  language: ["native language"],
  accent: [],
  instances: ["fingers"],
  familiar: ["familiarity"],
  briefed: [],
  trained: ["training"],
  consent_form: ["consent version", "consent form version"],
  consent_date: ["consented on"],
  share_with_vendor: ["vendor sharing"],
  name: ["full name"],
  first_name: ["given name", "forename"],
  last_name: ["family name", "surname"],
  email: ["email address", "mail"],
  phone: ["telephone", "phone number", "mobile"],
};

const COLUMN_OF = {
  subject: "subject",
  age: "age",
  gender: "gender",
  status: "status",
  eyeColour: "eye_colour",
  ethnicity: "ethnicity",
  skinTone: "skin_tone",
  language: "language",
  accent: "accent",
  instances: "instances",
  familiar: "familiar",
  briefed: "briefed",
  trained: "trained",
  consentForm: "consent_form",
  consentDate: "consent_date",
  shareWithVendor: "share_with_vendor",
} as const satisfies Record<keyof CrewMember, keyof typeof CREW_COLUMNS>;
const FIELDS = Object.keys(COLUMN_OF) as (keyof CrewMember)[];

const UNDISCLOSED = ["not disclosed", "prefer not to say", "prefers not to say", "declined", "not stated", "withheld"];

const genderAt = keywordReader({
  female: ["f", "w", "woman", "women"],
  male: ["m", "man", "men"],
  other: [
    "non-binary",
    "nb",
    "x",
    "d",
    "o",
    "diverse",
    "genderqueer",
    "genderfluid",
    "agender",
    "intersex",
    "self-described",
  ],
  undisclosed: UNDISCLOSED,
});
const statusAt = keywordReader({
  active: [],
  reserve: ["standby"],
  "dropped-out": ["drop-out", "dropped"],
  withdrawn: ["withdrew", "consent withdrawn"],
});
const answerAt = keywordReader({ yes: ["y", "true", "1", "x"], no: ["n", "false", "0"] });
const isUndisclosed = (text: string): boolean => ["undisclosed", ...UNDISCLOSED].map(foldWord).includes(foldWord(text));

export interface CrewRow {
  member: CrewMember;
  /** To be kept apart from `member`. Blank where the file has no such column. */
  identity: Identity;
  /** The fields whose cells are not blank. */
  recorded: (keyof CrewMember)[];
  line: number;
}

export interface CrewFile {
  rows: CrewRow[];
  /** The fields that the file has columns for. The others hold their defaults. */
  fields: (keyof CrewMember)[];
  /** The headers of the other columns. */
  unread: string[];
}

export async function readCrewFile(source: Source, options: FileOptions = {}): Promise<CrewFile> {
  const { positions: at, ...grid } = await openColumns(
    source,
    "crew",
    CREW_COLUMNS,
    ["subject", "age", "gender"],
    options,
  );
  const [dates] = await columnValues(source, grid, [at.consent_date], LIMITS.crewRows);
  const order = dateOrderOf(source, dates!, options.dateOrder);

  function valueAt(field: keyof CrewMember, cells: string[], column: number): unknown {
    if (field === "subject") return codeAt(cells, column);
    const text = textAt(cells, column);
    const number = parseDecimal(text.normalize("NFKC").replace(",", ".")) ?? text;
    if (["eyeColour", "ethnicity", "language", "accent", "consentForm"].includes(field)) return text;
    if (isBlank(text)) return undefined;
    if (field === "age") return isUndisclosed(text) ? "undisclosed" : number;
    if (field === "gender") return genderAt(cells, column);
    if (field === "status") return statusAt(cells, column);
    if (field === "skinTone") return number;
    if (field === "instances") return text.split(/[;,|]/).filter((label) => label.trim());
    if (field === "consentDate") return parseDate(text, order) ?? text;
    return answerAt(cells, column) === "yes";
  }

  const fields = FIELDS.filter((field) => at[COLUMN_OF[field]] !== undefined);
  const rows = new Map<string, CrewRow>();
  await forEachDataRow(source, grid, ({ cells, line }) => {
    const values = Object.fromEntries(fields.map((field) => [field, valueAt(field, cells, at[COLUMN_OF[field]]!)]));
    const parsed = crewMemberSchema.safeParse(values);
    if (!parsed.success) {
      const { message, path } = parsed.error.issues[0]!;
      throw new CellFault(message, at[COLUMN_OF[path[0] as keyof CrewMember]]);
    }
    const free = (...columns: (number | undefined)[]): string =>
      columns
        .map((column) => cleanCell(cells[column ?? -1]))
        // "NA" and "Nan" are names too.
        .filter((text) => !/^(-|–|\?|#?n\/a)$/i.test(text))
        .join(" ")
        .normalize("NFC")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();
    const member = parsed.data;
    const recorded = fields.filter((field) => values[field] !== undefined && member[field] !== "");
    const identity = {
      name: free(at.name) || free(at.first_name, at.last_name),
      email: free(at.email),
      phone: free(at.phone),
    };
    if (!identitySchema.safeParse(identity).success) throw new CellFault("a name or a contact is too long");
    const earlier = rows.get(member.subject);
    if (!earlier) rows.set(member.subject, { member, identity, recorded, line });
    else if (!isEqual([earlier.member, earlier.identity], [member, identity])) {
      throw new CellFault(`this code has other details on line ${earlier.line}`, at.subject);
    }
  });
  const read = new Set([...Object.values(at), ...grid.made.map(({ from }) => from)]);
  return { rows: [...rows.values()], fields, unread: grid.names.filter((name, column) => name && !read.has(column)) };
}

/** A crew file that `readCrewFile` reads back exactly. It has no names or contacts. */
export function writeCrewFile(crew: CrewMember[], fields = FIELDS): string {
  const cellOf =
    (field: keyof CrewMember) =>
    (member: CrewMember): CsvValue =>
      field === "instances" ? member.instances.join("; ") : member[field];
  return toCsv(crew, Object.fromEntries(fields.map((field) => [COLUMN_OF[field], cellOf(field)])));
}
