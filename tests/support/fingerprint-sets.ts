import { readdirSync, readFileSync } from "node:fs";
import { equalErrorRate } from "@/lib/stats/eer";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import type { Batch } from "@/lib/whitebox/matchers/matcher";
import { publicFile } from "./answers";

export const FVC_SETS = ["DB1", "DB2", "DB3", "DB4"];

/** Every unordered pair of one FVC2002 set, and which of them are mated. `101_3.iso` is of finger 101. */
export function fvcSet(set: string): Batch & { mated: boolean[] } {
  const folder = publicFile(`fvc2002-iso2005/${set}_B`);
  const files = readdirSync(folder).sort();
  const fingers = files.map((file) => file.split("_")[0]);
  const pairs = files.flatMap((_, one) => files.slice(one + 1).map((_, at): [number, number] => [one, one + 1 + at]));
  return {
    templates: files.map((file) => readTemplate(readFileSync(`${folder}/${file}`), file)),
    pairs,
    mated: pairs.map(([one, other]) => fingers[one] === fingers[other]),
  };
}

export function eerOf(scores: Float64Array, mated: boolean[]): number {
  const matedCount = mated.filter(Boolean).length;
  const sizes = { mated: matedCount, nonMated: mated.length - matedCount };
  const rising = [...scores.keys()].sort((one, other) => scores[one] - scores[other]);
  const errors = { falseMatches: sizes.nonMated, falseNonMatches: 0 };
  const steps = [];
  for (const pair of rising) {
    if (scores[pair] !== steps.at(-1)?.threshold) steps.push({ threshold: scores[pair], ...errors });
    if (mated[pair]) errors.falseNonMatches++;
    else errors.falseMatches--;
  }
  return equalErrorRate({ ...sizes, steps: [...steps, { threshold: Infinity, ...errors }] }).rate;
}
