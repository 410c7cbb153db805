import { readFileSync } from "node:fs";
import duckdb from "@duckdb/node-bindings";
import fc from "fast-check";
import { expect, test } from "vitest";
import { EXTREME_SCORE } from "@/lib/formats/comparison";
import { forEachTextRow, withDuckDb } from "@/lib/formats/duckdb";
import { isInputError } from "@/lib/formats/input-error";
import { importScores } from "@/lib/scores/import-scores";
import { readScores } from "@/lib/scores/read-scores";
import { writeParquet } from "@/lib/scores/write-parquet";
import { refusalOf, sourceOf } from "../../support/files";
import { crossComparison, tableOf } from "../../support/scores";

function rowsOf(table) {
  const rows = [];
  for (const { score, probe, reference } of table.blocks())
    score.forEach((value, at) =>
      rows.push(JSON.stringify([table.references[reference[at]], table.probes[probe[at]], String(value)])),
    );
  return rows.sort();
}

/** An upload has no extension, so these have none. */
async function written(table) {
  const source = sourceOf("", "it's [a] upload");
  await writeParquet(table, source.path);
  return source;
}

/** A file as another program would write it. */
async function parquetOf(rows: string, columns = "reference_subject, probe_subject, score") {
  const source = sourceOf("", "scores.parquet");
  const sql = `COPY (FROM (VALUES ${rows}) t(${columns})) TO '${source.path}'`;
  await withDuckDb((connection) => duckdb.query(connection, sql));
  return source;
}

test("any codes and doubles come back exactly, and no code is altered in the file", async () => {
  const codes = ["=1+1", "'=x", "''-7", "#1", 'a,"b";c', "007", "7", "李", "NULL", "a code of more than twelve bytes"];
  const code = fc.constantFrom(...codes);
  const score = fc.oneof(fc.double({ min: -EXTREME_SCORE, max: EXTREME_SCORE }), fc.constant(NaN));
  const row = fc.record({
    reference: code,
    probe: code,
    transaction: code,
    sampleId: code,
    attempt: fc.integer({ min: 1, max: 9 }),
    score,
  });
  const table = tableOf(fc.sample(row, { seed: 19795, numRuns: 5000 }));
  const source = await written(table);
  expect(rowsOf(await readScores(source, { failureScore: "none", codes: "exact" }))).toEqual(rowsOf(table));

  const stored = [];
  const sql = `SELECT DISTINCT probe_subject FROM read_parquet('${sourceOf(readFileSync(source.path)).path}')`;
  await withDuckDb((connection) => forEachTextRow(connection, sql, ([subject]) => stored.push(subject)));
  expect(stored.sort()).toEqual(codes.toSorted());
});

test("a table of several blocks loses no row", async () => {
  const table = tableOf(
    crossComparison(170, 5, (probe, reference, transaction) => probe + reference / 1000 + transaction / 7),
  );
  const sumOf = ({ blocks, probes, references }) => {
    let sum = 0;
    for (const { score, probe, reference } of blocks())
      score.forEach(
        (value, at) =>
          (sum +=
            Math.round(value * 1e3) *
            (Number(probes[probe[at]].subject.slice(1)) + 2 * Number(references[reference[at]].subject.slice(1)))),
      );
    return sum;
  };
  const back = await readScores(await written(table));
  expect([back.rows, sumOf(back)]).toEqual([144_500, sumOf(table)]);
});

test.each([
  ["32-bit scores", "(1, 2, 0.7::FLOAT), (2, 2, NULL)", 'Reference, "Probe ID", similarity', "1,2,0.7\n2,2,"],
  ["scores as text", "('A', 'B', ' 1e1'), ('B', 'B', 'n/a')", undefined, "A,B,10\nB,B,"],
  ["infinity", "('A', 'B', '-inf'::DOUBLE), ('B', 'B', 'nan'::DOUBLE)", undefined, "A,B,-inf\nB,B,"],
])("%s mean what they do in a CSV", async (_, rows, columns, text) => {
  const csv = await readScores(sourceOf(`reference_subject,probe_subject,score\n${text}\n`));
  expect(rowsOf(await readScores(await parquetOf(rows, columns)))).toEqual(rowsOf(csv));
});

test("it meets the refusals and questions of a CSV, with its rows as lines", async () => {
  const refusal = async (rows: string, columns?: string) =>
    refusalOf(importScores(await parquetOf(rows, columns), sourceOf("").path, {}));
  expect((await refusal("('A', 'B', '1'), (NULL, 'B', '2'), ('A', 'A', 'ten')")).problems).toMatchObject([
    { line: 2, column: "reference_subject", cause: "the subject code is missing" },
    { line: 3, column: "score", value: "ten" },
  ]);
  expect((await refusal("('A', 'B', -1), ('B', 'A', 2)")).question.option).toBe("failureScore");
  expect((await refusal("('A', 1)", "probe, score")).problems[0].cause).toMatch(/no column for reference_subject/);
  expect((await refusal("('A', 'B', 1, 5), ('A', 'B', 1, 6)", "reference, probe, txn, score")).problems).toMatchObject([
    { line: 2, cause: expect.stringContaining("has 5 on line 1") },
  ]);
});

test("a damaged file is read or refused, and never crashes the reader", async () => {
  const bytes = readFileSync((await written(tableOf(crossComparison(5, 2, (probe) => probe)))).path);
  const damage = fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255));
  let refused = 0;
  for (const [at, byte] of fc.sample(damage, { seed: 19795, numRuns: 30 })) {
    await readScores(sourceOf(bytes.with(at, byte), "scores.parquet")).then(
      ({ rows }) => expect(rows).toBe(50),
      (error) => (isInputError(error) ? refused++ : Promise.reject(error)),
    );
  }
  expect(refused).toBeGreaterThan(0);
});

test("a text file may begin with Parquet's mark", async () => {
  expect((await readScores(sourceOf("PAR1 PAR2 label 5\nPAR2 PAR1 label 6\n"))).rows).toBe(2);
});
