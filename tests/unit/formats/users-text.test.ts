import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { FILE_KINDS, TARGET_COLUMNS } from "@/lib/formats/target-columns";
import { readCrewFile } from "@/lib/protocol/crew-file";
import { readScores } from "@/lib/scores/read-scores";
import { sourceOf } from "@/tests/support/files";
import { logIn } from "@/tests/support/reading";

const KINDS = {
  crew: {
    row: { subject: "A", age: "30", gender: "male" },
    free: "subject eye_colour ethnicity language accent instances consent_form name email phone",
    read: readCrewFile,
  },
  log: {
    row: { timestamp: "2027-03-01 09:00", subject: "A", kind: "mated", outcome: "accept" },
    free: "subject device instance transaction sample_id build",
    read: logIn,
  },
  scores: {
    row: { reference_subject: "A", probe_subject: "B", score: "1.5" },
    free: "reference_subject probe_subject transaction sample_id",
    async read(source) {
      const table = await readScores(source, {});
      table.close();
      return [table.references, table.probes];
    },
  },
};

const MARKUP = `=a<svg onload=alert(1)>'"\\$&%s_../😀`;
const UNSEEN = ["\0", "\r\n", "\u001b", "\u009b", "\ud83d", "\u202e"];

const WRITERS = { csv: (row: object) => Papa.unparse([row]), jsonl: (row: object) => `${JSON.stringify(row)}\n` };

/** Every text that is read from a file of one row. Null if it is refused, which must be with the file's name. */
async function textsRead(kind, column: string, text: string, format: string) {
  const source = sourceOf(WRITERS[format]({ ...KINDS[kind].row, [column]: text }), `file.${format}`);
  const texts: string[] = [];
  try {
    JSON.stringify(
      await KINDS[kind].read(source),
      (_, value) => (typeof value === "string" && texts.push(value), value),
    );
    return texts;
  } catch (error) {
    if (!isInputError(error)) throw error;
    expect(JSON.stringify(error.refusal)).toContain(source.name);
    return null;
  }
}

describe.each(FILE_KINDS)("in every column of a %s file", (kind) => {
  const columns = TARGET_COLUMNS[kind].map(({ name }) => name);

  test("markup is refused or read as it stands", async () => {
    const kept = [];
    for (const column of columns) {
      const quoted = (await textsRead(kind, column, MARKUP, "csv"))?.filter((text) => text.includes("onload")) ?? [];
      for (const text of quoted) expect(text, column).toContain(MARKUP);
      if (quoted.length > 0) kept.push(column);
    }
    expect(kept).toEqual(expect.arrayContaining(KINDS[kind].free.split(" ")));
  });

  test("an unseen character never gets into the records", async () => {
    for (const column of columns)
      for (const character of UNSEEN) {
        // Only JSON can write half a surrogate pair.
        const texts = await textsRead(kind, column, `a${character}b`, character === "\ud83d" ? "jsonl" : "csv");
        expect.soft(texts?.filter((text) => text.includes(character)) ?? [], column).toEqual([]);
      }
  });
});
