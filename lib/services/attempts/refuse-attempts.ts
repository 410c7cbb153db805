import { camelCase } from "es-toolkit";
import { isInputError, type Problem } from "@/lib/formats/input-error";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { POSTED } from "./read-attempts.task";
import { postAttemptsSchema } from "./schemas";

const PLACE = new RegExp(`line (\\d+) of ${POSTED}`, "g");

const pathOf = (line: number): string => `attempts.${line - 2}`;
const withPaths = (text: string): string => text.replace(PLACE, (_, line) => pathOf(Number(line)));

function fieldOf({ file, line, column }: Problem): string {
  return file === POSTED && line && line > 1
    ? [pathOf(line), ...(column ? [camelCase(column)] : [])].join(".")
    : "attempts";
}

/** The log reader's refusal, with the input's paths in place of a file's lines and columns. */
export function asRefusedInput(error: unknown): unknown {
  if (!isInputError(error)) return error;
  const { message, problems, question } = error.refusal;
  if (question) {
    const { options } = postAttemptsSchema.shape;
    const answers = question.choices.filter(({ value }) => options.safeParse({ [question.option]: value }).success);
    if (answers.length === 0) return invalidField("attempts", withPaths(message));
    const field = `options.${question.option}`;
    const hint = answers.map(({ value, label }) => `"${value}" (${label})`).join(" or ");
    return invalidField(field, `${withPaths(message)} Set ${field} to ${hint}.`);
  }
  if (problems.length === 0) return invalidField("attempts", withPaths(message));
  const faults = problems.map((problem) => [fieldOf(problem), withPaths(problem.cause)] as const);
  return new ServiceError("invalid", `No attempt was kept. ${faults[0]!.join(": ")}.`, Object.fromEntries(faults));
}
