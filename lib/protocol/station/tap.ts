import { isEqual, pick } from "es-toolkit";
import { z } from "zod";
import { DAY_MS } from "@/lib/formats/durations";
import { textSchema } from "@/lib/formats/text-schema";
import { stationEntrySchema } from "../campaign";
import { timeLimitOf } from "../counting/transactions";
import { guide } from "./next-step";
import { lastDisengagement, latestIn, type Visit } from "./visit";

/** Far more than a day at the station. */
const MOST_TAPS = 5000;

const { shape } = stationEntrySchema;

export const resultSchema = z.object({
  outcome: shape.outcome,
  durationMs: z.number().min(0).max(DAY_MS).nullable(),
});

/** The tablet makes the id, and the time is that of the tap, however late it arrives. */
const made = { id: textSchema.min(1).max(100), at: z.number() };

export const tapSchema = z.discriminatedUnion("type", [
  resultSchema.extend({
    ...made,
    type: z.literal("attempt"),
    place: stationEntrySchema.pick({ kind: true, instance: true, transaction: true, attempt: true }),
  }),
  z.object({ ...made, type: z.literal("give-up"), instance: shape.instance }),
  z.object({ ...made, type: z.literal("disengage"), disengaged: z.boolean() }),
]);
export type Tap = z.infer<typeof tapSchema>;

export type Changed = { visit: Visit; refusal?: undefined } | { visit?: undefined; refusal: string };

export const NEEDS_DURATION = "This attempt has a time limit, so it needs its duration.";

/** A tap keeps its own time, unless that is before what it followed or ahead of the clock. */
function timeOf(visit: Visit, tap: Tap, now: number): number {
  const previous = Math.max(latestIn(visit), lastDisengagement(visit, now));
  return Math.max(previous, Math.min(Math.max(Math.round(tap.at), previous + 1), now));
}

/** The visit after a tap. The tablet shows this at once, and the server stores it. */
export function takeTap(visit: Visit, tap: Tap, now: number): Changed {
  if (visit.run.taps.includes(tap.id)) return { visit };
  if (visit.run.taps.length >= MOST_TAPS) return { refusal: "This session is full. End it, and book another." };
  const { campaign, serial } = visit;
  const { subject } = campaign.crew[0]!;
  const time = timeOf(visit, tap, now);
  const at = new Date(time).toISOString();
  const run = { ...visit.run, taps: [...visit.run.taps, tap.id] };

  if (tap.type === "disengage") {
    const kind = tap.disengaged ? "disengaged" : "not-disengaged";
    const observations = [...campaign.observations, { subject, at, kind, note: "" } as const];
    return { visit: { ...visit, run, campaign: { ...campaign, observations } } };
  }

  const { step, mayGiveUp, practice } = guide(visit, time);
  if (tap.type === "give-up") {
    if (mayGiveUp !== tap.instance) return { refusal: "Only an enrolment that has just failed can be given up." };
    return { visit: { ...visit, run: { ...run, givenUp: [...run.givenUp, tap.instance] } } };
  }

  const allowed = step.type === "attempt" ? [step.place, ...practice] : practice;
  if (!allowed.some((place) => isEqual(place, tap.place))) {
    const taken = [...visit.entries, ...run.steps].some((entry) =>
      isEqual(pick(entry, ["kind", "instance", "transaction", "attempt"]), tap.place),
    );
    return {
      refusal: taken ? "This attempt was already recorded, on another screen." : "This attempt is not the next one.",
    };
  }
  const { place, outcome, durationMs } = tap;
  const entry = { at, device: serial, build: run.build, subject, ...place, outcome, durationMs };
  if (run.recording === "device")
    return { visit: { ...visit, run: { ...run, steps: [...run.steps, { ...entry, durationMs: null }] } } };
  if (durationMs === null && timeLimitOf(place.kind, campaign.plan) > 0) return { refusal: NEEDS_DURATION };
  return { visit: { ...visit, run, entries: [...visit.entries, entry] } };
}
