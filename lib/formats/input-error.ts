import type { Mapping } from "./mapping";
import type { FileKind } from "./target-columns";

/** One fault in a file, placed as exactly as the file allows. */
export interface Problem {
  file: string;
  line?: number;
  column?: string;
  value?: string;
  cause: string;
}

/** Something that a file leaves open. Reading it again with `option` set to one of the choices settles it. */
export interface Question {
  option: string;
  choices: { value: string | number; label: string }[];
}

/** What it takes to map a file whose layout, or some of whose words, are not known. */
export interface Unmapped {
  kind: FileKind;
  /** As the file spells them, or "1", "2" and so on where `guess.headerless` is set. */
  columns: string[];
  /** The first rows. Of a crew file, what could be a name or a contact is masked, as in "Xxxx Xxxxx". */
  samples: string[][];
  /** The mapping that was given, with every other column as it is recognised, or null. */
  guess: Mapping;
  /** By our column, the first hundred different values that are not among those it takes. */
  unknownValues: Record<string, string[]>;
}

/** Plain data, so that it survives a process boundary and a JSON column. */
export interface Refusal {
  message: string;
  /** The first hundred. */
  problems: Problem[];
  /** How many more there are. */
  unlisted: number;
  question?: Question;
  /** Reading the file again with `mapping` can settle it. */
  unmapped?: Unmapped;
}

/** A refusal quotes a file, and PostgreSQL stores neither a NUL nor half a surrogate pair. JSON escapes both. */
function storable(refusal: Refusal): Refusal {
  const mend = (escape: string): string => (escape.length > 2 ? "\ufffd" : escape);
  return JSON.parse(JSON.stringify(refusal).replace(/\\(u0000|ud[89a-f]..|.)/g, mend)) as Refusal;
}

/** Input that cannot be used as it stands. Nothing of it has been kept. */
export class InputError extends Error {
  readonly code = "input-refused";
  readonly refusal: Refusal;

  constructor(message: string, details: Partial<Omit<Refusal, "message">> = {}) {
    super(message);
    this.refusal = storable({ message, problems: [], unlisted: 0, ...details });
  }
}

/** The server and the command line each hold a copy of this module, so `instanceof` would not cross. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && "code" in error && error.code === "input-refused";
}

export function describeProblem({ file, line, column, value, cause }: Problem): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  return `${place}: ${cause}${value ? ` (found ${JSON.stringify(value)})` : ""}`;
}

export function refuseFile({ name }: { name: string }, cause: string, line?: number): InputError {
  return new InputError(`${name} was not read.`, { problems: [{ file: name, line, cause }] });
}

/** Refuses a file until `option` is set to one of the choices. */
export function askAbout(
  { name }: { name: string },
  cause: string,
  option: string,
  choices: Record<string, string>,
): InputError {
  const question = { option, choices: Object.entries(choices).map(([value, label]) => ({ value, label })) };
  return new InputError(`${name}: ${cause}`, { question });
}
