import { uniqBy } from "es-toolkit";
import type { LogRow, Outcome } from "./attempt";
import { keyOf } from "./comparison";
import type { FileOptions } from "./file-options";
import { refuseFile } from "./input-error";
import type { LogContext } from "./log-context";
import type { DeviceLog } from "./log-file";
import { type LogcatLine, readLogcatLines } from "./logcat-lines";
import { ProblemList } from "./problems";
import type { Source } from "./source";

// The values are those of the Android Open Source Project. Later versions write words in place of the numbers.
const MODALITIES = new Map(Object.entries({ 1: "fingerprint", 2: "iris", 4: "face" }));
const PENDING = ["2", "pending confirmation"];
const CONFIRMED = ["3", "confirmed"];
const REJECTED = ["1", "rejected"];
const AUTHENTICATING = ["2", "authenticate"];
/** Unable to process, and timed out. */
const FAILING_ERRORS = ["2", "3"];
/** Partial, insufficient, dirty, too slow, too fast, immobile and too bright. A face's are hints, one for each frame. */
const POOR_TOUCHES = ["1", "2", "3", "4", "5", "9", "10"];
const TOUCH_START = "7";

const SAME_TOUCH_MS = 1000;
const CONFIRMATION_MS = 60_000;

interface Event extends LogcatLine {
  name: string;
  fields: Partial<Record<string, string>>;
}

function eventOf(line: LogcatLine): Event {
  const [, name = "", rest = ""] = /^(\w+!|\w+ latency)(.*)/.exec(line.message.toLowerCase()) ?? [];
  const pairs = rest.split(",").map((pair) => pair.split(":").map((part) => part.trim()));
  return { ...line, name, fields: Object.fromEntries(pairs) as Event["fields"] };
}

const isOneOf = (values: string[], value = ""): boolean => values.includes(value);

type Result = Pick<LogRow, "kind" | "outcome" | "durationMs">;

/** What a line says of an attempt, given the lines around it, or why it cannot be read. Most lines end none. */
function resultOf(event: Event, before: Event | undefined, after: Event | undefined): Result | string | undefined {
  const { name, fields, time } = event;
  // Android writes −1 where the sensor never said that it had started.
  const latency = /^\d{1,9}$/.test(fields.latency ?? "") ? Number(fields.latency) : null;
  const comparison = (outcome: Outcome, durationMs = latency): Result => ({ kind: "comparison", outcome, durationMs });
  const authenticating = isOneOf(AUTHENTICATING, fields.action);

  if (name === "enrolled!" && isOneOf(["true", "false"], fields.success))
    return { kind: "enrol", outcome: fields.success === "true" ? "accept" : "reject", durationMs: latency };
  if (name === "authenticated!" && fields.state) {
    const confirms =
      isOneOf(CONFIRMED, fields.state) &&
      fields.requireconfirmation !== "false" &&
      isOneOf(PENDING, before?.fields.state) &&
      time - before!.time <= CONFIRMATION_MS;
    if (confirms) return undefined;
    if (isOneOf(REJECTED, fields.state)) return comparison("reject");
    return isOneOf([...PENDING, ...CONFIRMED], fields.state) ? comparison("accept") : "its state is not a known one";
  }
  if (isOneOf(["authenticated!", "authentication latency", "enrolled!", "enroll latency"], name))
    return "it gives no outcome, and Android writes it for a failure too. Turn on the logger's verbose lines";
  if (name === "error!" && authenticating && isOneOf(FAILING_ERRORS, fields.error)) return comparison("fta");

  const isPoorTouch = modalityOf(event) === "fingerprint" && isOneOf(POOR_TOUCHES, fields.acquiredinfo);
  const wasDecided = after?.name === "authenticated!" && after.time - time <= SAME_TOUCH_MS;
  if (!isPoorTouch || !authenticating || wasDecided) return undefined;
  return comparison("fta", before?.fields.acquiredinfo === TOUCH_START ? time - before.time : null);
}

function modalityOf({ fields: { modality } }: Event): string | undefined {
  return MODALITIES.get(modality ?? "") ?? modality;
}

/** Reads the attempts of the campaign's modality from Android's log. They name no subject and no unit. */
export async function readLogcat(source: Source, context: LogContext, options: FileOptions): Promise<DeviceLog> {
  const problems = new ProblemList();
  const { lines, others } = await readLogcatLines(source, context, options, problems);
  const distinct = uniqBy(lines, ({ time, message }) => keyOf(time, message)).map(eventOf);
  const events = distinct.filter((event) => (modalityOf(event) ?? context.modality) === context.modality);
  const telling = events.filter(({ name }) => name !== "");

  const rows = telling.flatMap((event, at): LogRow | [] => {
    const { time, line, message } = event;
    const result = resultOf(event, telling[at - 1], telling[at + 1]);
    if (typeof result === "string") problems.add({ file: source.name, line, value: message, cause: result });
    if (typeof result !== "object") return [];
    return {
      // The line is written as the attempt ends.
      time: time - (result.durationMs ?? 0),
      device: "",
      subject: "",
      instance: "",
      transaction: "",
      attempt: 1,
      ...result,
      score: null,
      sampleId: "",
      build: "",
      referenceSubject: "",
      referenceInstance: "",
      file: source.name,
      line,
    };
  });
  problems.throwIfAny();
  if (rows.length === 0)
    throw refuseFile(source, `it is an Android log, and no BiometricLogger line has a ${context.modality} attempt`);
  const skipped = {
    "of other tags": others,
    repeated: lines.length - distinct.length,
    "of other modalities": distinct.length - events.length,
    "that end no attempt": events.length - rows.length,
  };
  return { layout: "Android logcat", rows, skipped };
}
