import { expect, test } from "vitest";
import { ACTION_LABELS } from "@/lib/services/audit/actions";
import { RECORD_KINDS } from "@/lib/services/audit/record-kinds";

const sources = Object.values<string>(
  import.meta.glob(["../../lib/services/**/*.ts", "../../lib/platform/auth/*.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
const found = (pattern: RegExp) => sources.flatMap((source) => [...source.matchAll(pattern)].map((match) => match[1]));

test("every write and every entry of a job has a label in lib/services/audit/actions.ts", () => {
  const writes = found(/defineWrite\(\{\s+name: "([^"]+)"/g);
  expect(writes).toHaveLength(found(/(defineWrite)\(/g).length);
  const actions = new Set([
    ...writes,
    ...found(/appendAudit\((?:[^,]+,){3}\s*"([^"]+)"/g),
    ...found(/recordBackup\((?:[^,]+,){2}\s*"([^"]+)"/g),
  ]);
  expect(Object.keys(ACTION_LABELS).sort()).toEqual([...actions].sort());
});

test("only a write that leaves no entry goes without words", () => {
  for (const [action, label] of Object.entries(ACTION_LABELS)) {
    if (label === null)
      expect(sources.find((source) => source.includes(`name: "${action}"`))).not.toMatch(/audit(?!: null)\W/);
  }
});

test("every kind of record has a label in lib/services/audit/record-kinds.ts", () => {
  const types = found(/record(?::| =) \{\s*type: "([^"]+)"/g);
  expect(types).toContain("crew-member");
  expect(types.filter((type) => !(type in RECORD_KINDS))).toEqual([]);
});
