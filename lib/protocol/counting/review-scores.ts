import type { Progress } from "@/lib/formats/source";
import { measure, type Measured } from "@/lib/scores/measure";
import { indexTables, type ScoreIndex } from "@/lib/scores/score-index";
import type { Selection } from "@/lib/scores/selection";
import { rowsLeftOut } from "@/lib/scores/summarise";
import type { ScoreTable } from "@/lib/scores/table";
import { sum } from "@/lib/stats/rate";
import type { Campaign } from "../campaign";
import { methodOf } from "../method-of";
import { type Link, linkScores } from "./link-scores";
import { type LeftOutReason, type RowAccount, rowAccount } from "./reasons";
import type { LogReview } from "./review-log";
import { rosterCheck } from "./roster";
import { type ScoreReason, selectScores } from "./select-scores";

export interface ScoreReview extends Measured<ScoreReason> {
  tables: ScoreTable[];
  index: ScoreIndex;
  link: Link;
  selection: Selection<ScoreReason>;
  /** The log that the scores are held against. Null without one, or for scores that name nobody. */
  log: LogReview | null;
}

export function reviewScores(
  campaign: Campaign,
  wholeLog: LogReview,
  tables: ScoreTable[],
  onProgress?: Progress,
  targets?: number[],
): ScoreReview {
  const { plan, crew } = campaign;
  const link = linkScores(wholeLog, tables);
  const index = indexTables(tables, link.naming);
  const log = index.identified && wholeLog.rows > 0 ? wholeLog : null;
  // With neither a log nor a roster, the crew is the people in the scores.
  const offRoster = index.identified && (log || crew.length > 0) ? rosterCheck(crew) : () => undefined;
  const selection = selectScores(plan, offRoster, log, link);
  return {
    tables,
    index,
    link,
    selection,
    log,
    ...measure(index, selection, plan, methodOf(plan), onProgress, targets),
  };
}

export function scoreAccount({ tables, index, summary }: ScoreReview): RowAccount {
  const attacks = sum(tables.map(({ attackRows }) => attackRows));
  const leftOut: Partial<Record<LeftOutReason, Map<number, number>>> = summary.leftOut;
  return rowAccount(index.rows + attacks, summary.fmr.trials + summary.fnmr.trials, (reason) =>
    reason === "attack" ? attacks : rowsLeftOut(leftOut[reason] ?? new Map()),
  );
}
