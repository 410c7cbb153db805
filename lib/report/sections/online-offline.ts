import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import type { OnlineOffline } from "@/lib/protocol/third-party/online-offline";
import { facts, table } from "../blocks";
import type { Block, ReportInput } from "../model";
import { rateWithCounts } from "../phrases";

type Results = Pick<ReportInput, "plan" | "evaluation">;

/** What the mismatches do to the verdict. */
export function describeTolerance({
  plan: { mismatchTolerance },
  evaluation: { mismatches, onlineOffline },
}: Results): string {
  const tolerates = `The plan tolerates ${mismatchTolerance > 0 ? `mismatches on ${formatClaim(mismatchTolerance)} of the attempts` : "no mismatch"}`;
  if (!onlineOffline!.tolerated) return `${tolerates}, so FAR cannot be supported until they are resolved.`;
  return mismatches!.errors > 0
    ? `${tolerates}, so these do not hold the verdict on FAR back. They remain a violation.`
    : `${tolerates}. Beyond that, FAR could not be supported.`;
}

function describeScores(scores: OnlineOffline["scores"]): string {
  if (!scores) return "No attempt has a score in both the log and the offline files.";
  const equal = `Equal on ${formatCount(scores.equal)} of the ${plural(scores.attempts, "attempt")} with both.`;
  if (scores.equal === scores.attempts) return equal;
  const [middle, largest] = [scores.medianDifference, scores.largestDifference].map((each) =>
    Number(each.toPrecision(3)),
  );
  return `${equal} The median difference is ${middle}, and the largest is ${largest}.`;
}

export function onlineOfflineBlocks({ evaluation }: Results): Block[] {
  const { onlineOffline, far, frr, farOnDevice } = evaluation;
  if (!onlineOffline) return [];
  const { mated, impostors, offlineFrr, scores } = onlineOffline;
  return [
    table(
      "Decided attempts of the mated transactions that count",
      {
        "On the device": "wide",
        "Offline: accept": "number",
        "Offline: reject": "number",
        "No offline score": "number",
      },
      (["accept", "reject"] as const).map((decision) => [
        decision === "accept" ? "Accepted" : "Rejected",
        ...[mated[decision].accept, mated[decision].reject, mated[decision].missing].map(formatCount),
      ]),
    ),
    table(
      "Each source's rates. The verdicts take FRR from the device, which also counts failures to acquire and late attempts, and FAR from the scores",
      { Rate: "wide", "On the device": "number", Offline: "number" },
      [
        ["FRR", rateWithCounts(frr), rateWithCounts(offlineFrr)],
        ["FAR", farOnDevice ? rateWithCounts(farOnDevice) : "No trials", rateWithCounts(far)],
      ],
    ),
    facts({
      "Impostors whom the device accepted":
        impostors.accepted === 0
          ? "None."
          : `${formatCount(impostors.accepted)}, of whom ${formatCount(impostors.unmatched)} had no matching offline score.`,
      "Logged score against offline score": describeScores(scores),
    }),
  ];
}
