import { formatPercent, plural } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Exploration } from "@/lib/protocol/explore";
import type { Plan } from "@/lib/protocol/plan";
import { signOf } from "@/lib/stats/curves";

function sourceOfFrr({ frr, replay }: Exploration, { rows }: Evaluation): string {
  if (!frr) return "No mated attempt has a score, so FRR at another threshold is unknown.";
  if (replay)
    return "FRR here decides the log’s transactions afresh from their mated scores. Attempts that failed to acquire or were late still count against it.";
  return rows.log.read > 0
    ? "The scores share no ids with the log, so FRR here comes from the scores alone. Unlike the plan’s, it misses attempts that failed to acquire or were late."
    : "FRR comes from the mated scores, as the plan’s does.";
}

/** What the stored scores cannot tell about the tried threshold. */
export function explorationNotes(tried: Exploration, plan: Plan, evaluation: Evaluation): string[] {
  const { frr, replay } = tried;
  const stricterBy = signOf(plan.scoreDirection) * (tried.threshold - plan.threshold);
  const retries = plan.maxAttempts > 1;
  const notes = [sourceOfFrr(tried, evaluation)];
  if (frr && replay && replay.cutShort > 0) {
    const atBest = formatPercent((frr.errors - replay.cutShort) / frr.trials);
    notes.push(
      `In ${plural(replay.cutShort, "false reject")} the device had accepted, so the attempts that this threshold would need were never made. Had all of those succeeded, FRR would be ${atBest}. They would also have been more chances of a false accept, so FAR may be too low.`,
    );
  } else if (retries && !replay && stricterBy > 0) {
    notes.push(
      "Attempts that were never made, because an earlier one was accepted, are unknown. At this stricter threshold FRR may therefore be too high, and FAR too low.",
    );
  }
  if (retries && stricterBy < 0)
    notes.push("At this looser threshold some later attempts would not have been made. FAR still counts them.");
  if (replay && replay.unscored > 0)
    notes.push(`${plural(replay.unscored, "transaction")} counted as rejected for lack of a mated score.`);
  return [...notes, "A threshold that is chosen on these scores needs a fresh test before a claim can rest on it."];
}
