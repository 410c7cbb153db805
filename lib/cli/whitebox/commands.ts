import type { Command } from "commander";

/** Only names and options live here. Each command's code is loaded when it runs. */
export function addWhiteboxCommands(program: Command): void {
  const whitebox = program
    .command("whitebox")
    .description("study why a fingerprint matcher fails, by perturbing the minutiae that it is given");
}
