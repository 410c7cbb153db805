import { InputError, refuseFile } from "@/lib/formats/input-error";
import { isSample } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { Progress } from "@/lib/formats/source";
import { farOf, frrOf, measure } from "@/lib/scores/measure";
import { indexTables } from "@/lib/scores/score-index";
import { EVERY_ROW } from "@/lib/scores/selection";
import { rowsLeftOut } from "@/lib/scores/summarise";
import type { ScoreTable } from "@/lib/scores/table";
import { judgeRate } from "@/lib/stats/judge";
import { sum } from "@/lib/stats/rate";
import type { Curves, JudgedRate, Method, Rate, ScoreDirection } from "@/lib/stats/types";
import type { Finding } from "./evaluation";
import type { Profile } from "./profile";
import { DEFAULT_PROFILE } from "./profiles";
import { crewBelowProfile } from "./rules/crew-below-profile";
import { duplicateRows } from "./rules/duplicate-rows";
import { looserThanProfile } from "./rules/looser-than-profile";
import { missingClass } from "./rules/missing-class";
import { applyRules } from "./rules/rule";
import { samePersonComparison } from "./rules/same-person-comparison";
import { tooFewComparisons } from "./rules/too-few-comparisons";

export interface AnalysisSettings {
  threshold: number | null;
  /** Left open, similarity is assumed, and scores that look like distances are refused. */
  scoreDirection?: ScoreDirection;
  claims: { far: number | null; frr: number | null };
  method: Method;
  /** Its least crew, comparisons and claims are checked, as far as scores can show them. */
  profile?: Profile;
  /** FMRs at which FNMR is wanted, in place of the usual ones. */
  targets?: number[];
}

/** The rates are absent where scores come without a threshold. */
export interface Analysis extends Curves {
  threshold: number | null;
  scoreDirection: ScoreDirection;
  method: Method;
  rows: { read: number; used: number; failed: number; samePerson: number; duplicate: number; attack: number };
  far?: JudgedRate;
  frr?: JudgedRate;
  fmr?: Rate;
  fnmr?: Rate;
  findings: Finding[];
}

/** The statistics of every row, taken on trust: no roster or log says whether the rows are complete and real. */
export function analyse(tables: ScoreTable[], settings: AnalysisSettings, onProgress?: Progress): Analysis {
  const { threshold, scoreDirection = "similarity", claims, method, profile = DEFAULT_PROFILE } = settings;
  const bySamples = tables.find(({ probes, references }) => probes.some(isSample) || references.some(isSample));
  if (bySamples)
    throw refuseFile(
      bySamples,
      "it names samples and not subjects. Put it in a campaign folder with the device log, and use evaluate",
    );
  const index = indexTables(tables);
  const { summary, curves, looksReversed } = measure(
    index,
    EVERY_ROW,
    { threshold, scoreDirection },
    method,
    onProgress,
    settings.targets,
  );
  if (looksReversed && !settings.scoreDirection) {
    const choices = [
      { value: "distance", label: "Lower is more alike" },
      { value: "similarity", label: "Higher is more alike" },
    ];
    throw new InputError("The mated median is below the non-mated median, so the scores look like distances.", {
      question: { option: "scoreDirection", choices },
    });
  }
  const { fmr, fnmr, leftOut } = summary;
  const attack = sum(tables.map((table) => table.attackRows));
  const decided = threshold !== null || index.values === "decision";
  const far = farOf(index, summary, method);
  const people = index.identified ? groupInto(index.instances, ({ subject }) => subject).values() : [];
  const given = {
    scores: { index, summary },
    far,
    crew: [...people].map((own) => ({ instances: own.map(({ instance }) => instance) })),
    plan: { profile, claims, countBy: method.countBy, timeLimitMs: profile.timeLimitMs },
  };
  const rules = [
    duplicateRows,
    missingClass,
    samePersonComparison,
    crewBelowProfile,
    tooFewComparisons,
    looserThanProfile,
  ];
  return {
    threshold,
    scoreDirection,
    method,
    rows: {
      read: index.rows + attack,
      used: fmr.trials + fnmr.trials,
      failed: rowsLeftOut(leftOut.failed),
      samePerson: rowsLeftOut(leftOut["same-person"]),
      duplicate: rowsLeftOut(leftOut.duplicate),
      attack,
    },
    ...(decided && {
      far: judgeRate("FAR", far, claims.far, method),
      frr: judgeRate("FRR", frrOf(index, summary, method), claims.frr, method),
      fmr,
      fnmr,
    }),
    findings: applyRules<typeof given>(rules, given),
    ...curves,
  };
}
