/** An error whose message quotes nothing from a user or a file, so that the log may have it. */
export class OperatorError extends Error {
  readonly loggable = true;
}

const DEEPEST = 5;
const MOST_FRAMES = 12;
const FRAME = /^ {4}at .*:\d+:\d+\)?$/;
const WORD = /^[\w.$-]{1,80}$/;
/** These name parts of the program and the schema. The two drivers spell them differently. */
const FACTS = [
  "code",
  "syscall",
  "routine",
  "table",
  "table_name",
  "column",
  "column_name",
  "constraint",
  "constraint_name",
];

/** The error and its causes, outermost first. */
export function causesOf(error: unknown): Record<string, unknown>[] {
  const chain: Record<string, unknown>[] = [];
  for (let link = error; typeof link === "object" && link && chain.length < DEEPEST; link = (link as Error).cause)
    chain.push(link as Record<string, unknown>);
  return chain;
}

/** A stack begins with its message, which can hold lines that look like frames. */
function framesOf({ stack, message }: Record<string, unknown>): string[] {
  const [text, quoted] = [String(stack), String(message ?? "")];
  const start = text.indexOf(`: ${quoted}`);
  if (quoted && start < 0) return [];
  const lines = text.slice(start + quoted.length + 2).split("\n");
  return lines.filter((line) => FRAME.test(line)).map((line) => line.slice("    at ".length));
}

/** Kinds, codes and places. Messages are left out, since databases, parsers and file systems all quote values in theirs. */
export function describeError(error: unknown): object[] {
  return causesOf(error).map((link) => ({
    ...Object.fromEntries(
      ["name", ...FACTS]
        .map((key) => [key, link[key]])
        .filter(([, fact]) => typeof fact === "string" && WORD.test(fact)),
    ),
    message: link.loggable === true ? link.message : undefined,
    at: framesOf(link).slice(0, MOST_FRAMES),
  }));
}
