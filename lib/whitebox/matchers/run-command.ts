import { spawn } from "node:child_process";
import { pickBy } from "es-toolkit";
import { parseDecimal, plural } from "@/lib/formats/numbers";
import type { MatcherCommand } from "./matcher-spec";
import type { Workplace } from "./workplace";

const MAX_LINE = 200;
const KEPT_ERRORS = 2000;

/** All that a matcher inherits. With the C locale, it prints decimal points. */
const INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|HOME|JAVA_HOME)$/i;

export interface Run {
  /** Of the pairs that were answered before any fault. */
  scores: number[];
  /** Completes a sentence that begins with the matcher's name. */
  fault?: string;
  /** Whether the fault is that it printed no score within the time limit. */
  silent: boolean;
  /** The end of its standard error. */
  errors: string;
}

interface Request {
  args: string[];
  input: string;
  pairs: number;
  workplace: Workplace;
  signal?: AbortSignal;
}

const quoted = (line: string): string => JSON.stringify(line.slice(0, MAX_LINE));

/** Runs a matcher once, and settles when neither it nor anything that it started is left. */
export function runCommand(command: MatcherCommand, { args, input, pairs, workplace, signal }: Request): Promise<Run> {
  signal?.throwIfAborted();
  const inherited = pickBy(process.env, (_, name) => INHERITED.test(String(name)));
  const child = spawn(command.program, args, {
    cwd: command.folder,
    env: { ...inherited, LC_ALL: "C", TMPDIR: workplace.folder, ...command.environment } as NodeJS.ProcessEnv,
    detached: true,
    windowsHide: true,
  });
  const kill = child.pid ? workplace.oversee(child.pid) : (): void => {};
  const run: Run = { scores: [], silent: false, errors: "" };

  function stop(fault: string): void {
    run.fault ??= fault;
    kill();
    // A process that left the group could hold these open.
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const limit = plural(command.timeLimitSeconds, "second");
  const timer = setTimeout(() => {
    run.silent = run.scores.length < pairs;
    stop(run.silent ? `printed no score for ${limit}` : `had not ended ${limit} after its last score`);
  }, command.timeLimitSeconds * 1000);
  const abort = (): void => stop("was cancelled");
  signal?.addEventListener("abort", abort);

  function take(line: string): void {
    if (run.fault) return;
    if (run.scores.length === pairs)
      return stop(`printed more lines than its ${plural(pairs, "pair")}: ${quoted(line)}`);
    const score = line.length > MAX_LINE ? null : parseDecimal(line.trim());
    if (score === null || !Number.isFinite(score))
      return stop(`printed ${line.trim() ? quoted(line) : "a blank line"} in place of a score`);
    run.scores.push(score);
    timer.refresh();
  }

  let unfinished = "";
  child.stdout.setEncoding("utf8").on("data", (piece: string) => {
    const lines = (unfinished + piece).split("\n");
    unfinished = lines.pop()!;
    lines.forEach(take);
    if (unfinished.length > MAX_LINE) take(unfinished);
  });
  child.stderr.setEncoding("utf8").on("data", (piece: string) => {
    run.errors = (run.errors + piece).slice(-KEPT_ERRORS);
  });
  // One that stops reading shows its fault by what it prints, or by how it ends.
  child.stdin.on("error", () => {}).end(input);

  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    const causes: Record<string, string> = { ENOENT: "there is no such program", EACCES: "it may not be run" };
    stop(`could not be started as ${command.program}: ${causes[code!] ?? code}`);
  });
  child.on("exit", kill);
  return new Promise((resolve, reject) => {
    child.on("close", (code, killedBy) => {
      if (killedBy) run.fault ??= `crashed with ${killedBy}`;
      if (code !== 0) run.fault ??= `exited with code ${code}`;
      if (unfinished) take(unfinished);
      if (run.scores.length < pairs)
        run.fault ??= `printed ${plural(run.scores.length, "score")} for ${plural(pairs, "pair")}`;
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (signal?.aborted) reject(signal.reason);
      else resolve(run);
    });
  });
}
