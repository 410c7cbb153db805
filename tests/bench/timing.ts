import { spawnSync } from "node:child_process";

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values: number[]) => percentile(values, 0.5);

/** Times whole processes in turn, so that a busy moment falls on all of them. Peak memory comes from GNU time. */
export function race(commands: string[][], rounds: number, exitCode = 0) {
  const runs = commands.map(() => []);
  // These pin NumPy to slow kernels on some machines, which would flatter us.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  for (let round = 0; round < rounds; round++) {
    commands.forEach((command, at) => {
      const start = performance.now();
      const { status, stdout, stderr, error } = spawnSync("time", ["-f", "%M", ...command], {
        encoding: "utf8",
        env,
        maxBuffer: 1e8,
      });
      if (status !== exitCode) throw new Error(`${command.join(" ")} failed: ${error?.message ?? stderr}`);
      runs[at].push({
        seconds: (performance.now() - start) / 1000,
        megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
        stdout,
      });
    });
  }
  return runs.map((own) => ({
    seconds: median(own.map((run) => run.seconds)),
    megabytes: Math.max(...own.map((run) => run.megabytes)),
    stdout: own[0].stdout,
  }));
}

export const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);

export function printHeader(...cells: string[]) {
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
