import { planSchema } from "@/lib/protocol/plan";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";

export const PLAN = planSchema.parse({
  name: "Synthetic phone",
  profile: DEFAULT_PROFILE,
  timeZone: "Europe/Berlin",
  modality: "face",
  threshold: 50,
  scoreDirection: "similarity",
  maxAttempts: 3,
  countBy: "person",
  claims: { far: 0.0001, frr: 0.05 },
  offlineOnly: true,
});

export function scoreFile(...rows: string[]) {
  return ["reference_subject,probe_subject,transaction,attempt,score", ...rows, ""].join("\n");
}

/** At threshold 50: 1 false accept (B as A) in 6, and 1 false reject (C) in 3. */
export const SCORES = scoreFile(
  ...["A,A,1,1,90", "B,A,1,1,10", "C,A,1,1,12"],
  ...["A,B,1,1,55", "B,B,1,1,80", "C,B,1,1,14"],
  ...["A,C,1,1,11", "B,C,1,1,13", "C,C,1,1,45"],
);

/** Its infinite score may be a match or a mark of failure, so the importer has to ask. */
export const AMBIGUOUS_SCORES = SCORES.replace("A,B,1,1,55", "A,B,1,1,inf");
