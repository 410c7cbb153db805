const RECRUIT = "Recruit and test more people from the groups that are short.";
const TEST_MORE = "Test more people. The planner says how many.";
const WHOLE_LOG = "Import the unit’s whole log.";

/** What lifts each violation, or that nothing does. */
export const REMEDIES: Partial<Record<string, string>> = {
  "attempt-missing": `${WHOLE_LOG} If the attempts are lost, justify it.`,
  "both-eyes-split": "Amend the plan so that it counts subjects by person.",
  "build-differs":
    "If the build was recorded wrongly, correct the ToE or the unit. Otherwise exclude these transactions and repeat them on the right build.",
  "consistency-unchecked": "Ask for scores that carry the log’s transaction or sample ids, and import those instead.",
  "crew-below-profile": TEST_MORE,
  "demographics-missing": "Ask these people, and record their answers in the crew.",
  "duration-missing": "Import a log that has the durations, in place of this one.",
  "evaluator-stepped-in":
    "Help cannot be undone. Justify it, and consider excluding the transaction. Remove the observation only if it was a mistake.",
  "eye-colour-missing": "Record these people’s eye colour in the crew.",
  "gender-balance": RECRUIT,
  "group-limit": "More people may settle a group that is only too small. One that misses the limit is a result.",
  "looser-than-profile": "Amend the plan to the profile’s limits, or choose the profile that the test really follows.",
  "missing-class": "Import the scores of the kind that is lacking.",
  "missing-comparisons": "Download those still missing under Imports, have them scored, and import the scores.",
  "missing-mated-scores": "Import each probe’s score against its own reference.",
  "no-consent": "Record each person’s signed form and its date in the crew.",
  "no-device-log": "Import the device’s log. If there is none, justify it.",
  "no-disengagement":
    "If the subjects did take a break, state it in the test conditions or as an observation. Otherwise justify it.",
  "not-briefed": "If these people were briefed, record it in the crew.",
  "not-enrolled": "Import the log that has their enrolment. If they never enrolled, justify it.",
  "not-recorded": "Fill in these fields.",
  "online-offline-mismatch":
    "Check that the offline SDK has the device’s version and threshold. Then withdraw the scores, and import corrected ones.",
  "quota-missed": RECRUIT,
  "rows-waiting": "Set the unit’s clock offset. Then assign the rows that remain, or set them aside.",
  "scores-reversed": "Check the plan’s score direction, and that the file’s mated and non-mated rows are not swapped.",
  "station-log-mismatch": "Check that the whole log is imported, and correct any entry that was a slip.",
  "steps-unlogged": `${WHOLE_LOG} If its rows are waiting, set its clock offset.`,
  "too-few-comparisons": TEST_MORE,
  "under-age": "Correct an age that was recorded wrongly. Otherwise justify it.",
  "unfamiliar-subject": "If these people know this kind of device, record it in the crew.",
  "unknown-subject": "Add the person to the crew. If the code is a slip, withdraw the file and import a corrected one.",
  "unlogged-comparison": `${WHOLE_LOG} If these attempts never happened, ask for corrected scores.`,
};
