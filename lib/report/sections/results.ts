import { formatAgainst, formatCount } from "@/lib/formats/numbers";
import type { Rate } from "@/lib/stats/types";
import { heading, table } from "../blocks";
import { RATE_LABELS } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";
import { comparisonBlocks, timeBlocks } from "./comparisons";
import { deviceSection } from "./device";
import { groupBlocks } from "./groups";
import { farBlocks, frrBlocks } from "./rates";

function rateRow(name: string, source: string, rate: Rate & { claim?: number | null }): Cell[] {
  if (rate.trials === 0) return [name, "–", "–", "–", "Not measured"];
  const value = formatAgainst(rate.rate, rate.claim ?? null);
  return [name, source, formatCount(rate.errors), formatCount(rate.trials), { strong: value }];
}

function overview({ evaluation }: ReportInput): Block {
  const [log, scores] = ["Device log", "Offline scores"];
  const ofScores = evaluation.rows.scores.read > 0 ? scores : log;
  return table(
    "Observed error rates",
    { Rate: "wide", Source: "text", Errors: "number", Trials: "number", Observed: "number" },
    [
      rateRow(`${RATE_LABELS.FAR} (FAR)`, ofScores, evaluation.far),
      rateRow(`${RATE_LABELS.FRR} (FRR)`, evaluation.rows.log.read > 0 ? log : scores, evaluation.frr),
      rateRow("Failure-to-enrol rate (FTER)", log, evaluation.fter),
      rateRow("Failure-to-acquire rate (FTAR)", log, evaluation.ftar),
      rateRow("False match rate (FMR)", ofScores, evaluation.fmr),
      rateRow("False non-match rate (FNMR)", ofScores, evaluation.fnmr),
    ],
  );
}

export function resultsSection(input: ReportInput): Section {
  const device = deviceSection(input);
  return {
    title: "Results",
    blocks: [
      overview(input),
      ...farBlocks(input),
      ...frrBlocks(input),
      heading(device.title),
      ...device.blocks,
      ...timeBlocks(input),
      ...comparisonBlocks(input),
      ...groupBlocks(input),
    ],
  };
}
