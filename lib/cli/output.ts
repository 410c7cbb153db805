import { describeProblem, type Question, type Refusal } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import type { Progress } from "@/lib/formats/source";
import { starterMapping } from "./starter-mapping";

/** A file's text must not be able to move the cursor, recolour the terminal or reorder a line. */
function harmless(lines: string[]): string {
  return `${lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd")).join("\n")}\n`;
}

/** JSON escapes the first 32 control characters by itself, and terminals obey some of the others too. */
function harmlessJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
}

export function print<Result>(result: Result, json: boolean | undefined, asText: (result: Result) => string[]): void {
  process.stdout.write(json ? `${harmlessJson(result)}\n` : harmless(asText(result)));
}

export function printNote(text: string): void {
  process.stderr.write(harmless([`note: ${text}`]));
}

/** Rows of cells as indented lines, with the columns lined up. */
export function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("   ")}`.trimEnd());
}

function optionsFor({ option, choices }: Question): string[] {
  const flag = `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const written = (value: string): string =>
    option === "scoreDirection"
      ? `--${value}`
      : option === "sheet"
        ? `${flag} '${value.replaceAll("'", "'\\''")}'`
        : value
            .split(" ")
            .map((word) => `${flag} ${word}`)
            .join(" ");
  return ["Run it again with one of:", ...columns(choices.map(({ value, label }) => [written(String(value)), label]))];
}

export function printRefusal({ message, problems, unlisted, question, unmapped }: Refusal): void {
  process.stderr.write(
    harmless([
      `error: ${message}`,
      ...problems.map((problem) => `  ${describeProblem(problem)}`),
      ...(unlisted > 0 ? [`  and ${formatCount(unlisted)} more`] : []),
      ...(question ? optionsFor(question) : []),
      ...(unmapped ? starterMapping(unmapped) : []),
    ]),
  );
}

/** Runs one stage of a command with its progress on a terminal's standard error, and clears the line afterwards. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress?: Progress) => Result,
): Promise<Awaited<Result>> {
  const { stderr } = process;
  if (!stderr.isTTY) return await work();
  const show = (text: string): void => {
    stderr.cursorTo(0);
    stderr.write(text.slice(0, stderr.columns - 1));
    stderr.clearLine(1);
  };
  let shown = -1;
  try {
    return await work((fraction) => {
      const percent = Math.floor(fraction * 100);
      if (percent !== shown) show(`${harmless([label]).trim()}… ${(shown = percent)} %`);
    });
  } finally {
    show("");
  }
}
