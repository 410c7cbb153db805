import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REMEDIES } from "@/app/campaigns/[campaignId]/findings/_components/remedies";
import { LEFT_OUT_LABELS } from "@/lib/protocol/counting/reasons";
import * as rules from "@/lib/protocol/rules/all";

const manual = readFileSync(new URL("../../../docs/findings.md", import.meta.url), "utf8");

test("the manual lists every finding, and no other, with its level and clause", () => {
  const listed = [...manual.matchAll(/^\| `([a-z-]+)` +\| (\w+) +\| (\S+) +\| \S/gm)].map((row) =>
    row.slice(1).join(" "),
  );
  const coded = Object.values(rules).map(({ code, level, clause }) => `${code} ${level} ${clause ?? "–"}`);
  expect(listed.sort()).toEqual(coded.sort());
});

test("it explains every reason for leaving a row out", () => {
  for (const label of Object.values(LEFT_OUT_LABELS)) expect(manual).toContain(`| ${label} `);
});

test("the Findings page says what to do about every violation", () => {
  const violations = Object.values(rules).filter(({ level }) => level === "violation");
  expect(Object.keys(REMEDIES).sort()).toEqual(violations.map(({ code }) => code).sort());
});
