// `npm run validate`: docs/validation.md says what it does.
import { writeFileSync } from "node:fs";
import { arch, availableParallelism, release, type } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import workerpool from "workerpool";
import { wholeNumber } from "@/lib/cli/arguments";
import { hashFile } from "@/lib/formats/hash-file";
import { METHOD_VERSION } from "@/lib/protocol/evaluation";
import manifest from "@/package.json" with { type: "json" };
import { PUBLIC_DATA } from "../support/answers";
import { knownAnswers } from "./known-answers";
import { FAR_BY_CREW, MODELS } from "./models";
import { recordOf, shortfalls } from "./record";
import { STANDARD_TABLES } from "./standard-tables";

const { out, campaigns, seed } = new Command("npm run validate --")
  .option("--out <file>", "where to write the record", "validation-record.md")
  .option("--campaigns <count>", "simulated for each cell", wholeNumber(1, 1_000_000), 2000)
  .option("--seed <number>", "of the simulation", wholeNumber(0, 1_000_000_000), 17025)
  .parse()
  .opts();

// A path that cannot be written should not cost the whole simulation.
writeFileSync(out, "The validation has not finished.\n");

const pool = workerpool.pool(join(import.meta.dirname, "worker.ts"), {
  workerType: "process",
  maxWorkers: availableParallelism(),
  forkOpts: { execArgv: ["--import", "tsx"] },
});
const cells = MODELS.flatMap((_, model) =>
  [...FAR_BY_CREW.keys()].map((people) => ({ model, people, campaigns, seed })),
);
let done = 0;
const coverage = await Promise.all(
  cells.map(async (cell) => {
    const result = await pool.exec("simulateCell", [cell]);
    console.error(`Simulated ${++done} of ${cells.length} cells`);
    return result;
  }),
).finally(() => pool.terminate());

const validation = {
  facts: {
    Date: new Date().toISOString(),
    Software: `Upperbound ${manifest.version}, method version ${METHOD_VERSION}`,
    Build: await hashFile(join(import.meta.dirname, "../../dist/child.js")),
    Platform: `Node ${process.version}, ${type()} ${release()}, ${arch()}`,
    "Public score sets": PUBLIC_DATA ? "Included" : "Not included: UPPERBOUND_PUBLIC_DATA is not set",
  },
  tables: Object.entries(STANDARD_TABLES).map(([name, recompute]) => [name, recompute()]),
  answers: knownAnswers(),
  coverage,
};
writeFileSync(out, recordOf(validation));
const problems = shortfalls(validation);
console.log(
  [...problems, `${problems.length > 0 ? "Not every" : "Every"} criterion is met. The record is ${out}.`].join("\n"),
);
if (problems.length > 0) process.exitCode = 1;
