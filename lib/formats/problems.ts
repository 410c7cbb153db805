import { InputError, type Problem, type Refusal, type Unmapped } from "./input-error";
import { plural } from "./numbers";

/** Thrown while one row is read. Its reader adds the file, line, column name and value. */
export class CellFault {
  constructor(
    readonly cause: string,
    readonly column?: number,
  ) {}
}

/** A keyword column holds a word that it does not take. */
export class WordFault extends CellFault {
  constructor(
    readonly allowed: string[],
    override readonly column: number,
  ) {
    super(`it should be one of: ${allowed.join(", ")}`, column);
  }
}

export const MOST_LISTED = 100;

/** The part of a refusal that lists its problems. */
export function listing(problems: Problem[]): Pick<Refusal, "problems" | "unlisted"> {
  return { problems: problems.slice(0, MOST_LISTED), unlisted: Math.max(0, problems.length - MOST_LISTED) };
}

/** Gathers a file's bad rows, so that one refusal can name them all. */
export class ProblemList {
  private readonly listed: Problem[] = [];
  private unlisted = 0;

  add(problem: Problem): void {
    if (this.listed.length >= MOST_LISTED) this.unlisted++;
    else this.listed.push({ ...problem, value: problem.value?.slice(0, 80) });
  }

  throwIfAny(unmapped?: Unmapped): void {
    const { listed: problems, unlisted } = this;
    if (problems.length === 0) return;
    const files = [...new Set(problems.map(({ file }) => file))].join(" and ");
    throw new InputError(`${files}: ${plural(problems.length + unlisted, "bad row")}. Nothing was used.`, {
      problems,
      unlisted,
      ...(unmapped && { unmapped }),
    });
  }
}
