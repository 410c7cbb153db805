import { type Command, Option } from "commander";
import { namePattern, wholeNumber } from "@/lib/cli/arguments";
import { MAX_SEED } from "@/lib/stats/method";
import { TEMPLATE_FORMATS } from "@/lib/whitebox/template";
import { addStudyCommands } from "./study-commands";

/** Only names and options live here. Each command's code is loaded when it runs. */
export function addWhiteboxCommands(program: Command): void {
  const whitebox = program
    .command("whitebox")
    .description("study why a fingerprint matcher fails, by perturbing the minutiae that it is given");
  addStudyCommands(whitebox);

  whitebox
    .command("compare")
    .description("score every pair of some templates, as a file for analyse, and give the EER")
    .argument("<folder>", "of templates named like 101_3.iso, for finger 101 and impression 3; or its ZIP")
    .requiredOption("--out <file>", "where to write the scores, as CSV")
    .option("--matcher <id>", "the built-in one, or one of the matchers file", "built-in")
    .addOption(new Option("--matchers <file>", "JSON that names matchers' commands").env("UPPERBOUND_MATCHERS"))
    .option("--name-pattern <pattern>", 'what file names hold, such as "{subject}_{instance}_{*}"', namePattern)
    .option("--dpi <number>", "of the templates, in place of what they state", wholeNumber(250, 1200))
    .option(
      "--threads <count>",
      "how many copies of a command matcher to run (default: one a core)",
      wholeNumber(1, 256),
    )
    .option("--json", "print only JSON")
    .action(async (folder, options) => (await import("./compare")).compareCommand(folder, options));

  whitebox
    .command("convert")
    .description("write a template's minutiae in another format")
    .argument("<template>")
    .argument("<out>", "a new file")
    .addOption(new Option("--to <format>", "to write").choices(TEMPLATE_FORMATS).makeOptionMandatory())
    .option("--view <number>", "of a record that has several", wholeNumber(1, 65_535))
    .action(async (template, out, options) => (await import("./convert")).convertCommand(template, out, options));

  whitebox
    .command("generate")
    .description("write synthetic minutiae templates, two impressions of each finger")
    .requiredOption("--out <folder>", "a new or empty folder")
    .option("--fingers <count>", "how many", wholeNumber(1, 100_000), 100)
    .addOption(new Option("--format <format>", "of the templates").choices(TEMPLATE_FORMATS).default("iso-2005"))
    .option("--seed <number>", "a study with the same seed has the same fingers", wholeNumber(0, MAX_SEED), 1)
    .action(async (options) => (await import("./generate")).generateCommand(options));

  whitebox
    .command("preview")
    .description("draw each perturbation of a template, and the distortion model, as SVG")
    .argument("[template]", "one of your own (default: a synthetic one)")
    .requiredOption("--out <folder>", "where to write the two figures")
    .option("--level <number>", "of the paper's Table 2 (default: the realistic amounts)", wholeNumber(1, 8))
    .option("--model <file>", "a distortion model of your own")
    .option("--seed <number>", "of the draws", wholeNumber(0, MAX_SEED), 1)
    .action(async (template, options) => (await import("./preview")).previewCommand(template, options));

  whitebox
    .command("fit-model")
    .description("fit a distortion model to pairs of landmarks")
    .argument("<landmarks>", "a table of distortion, x, y, distorted_x and distorted_y, in pixels at 500 dpi")
    .requiredOption("--out <file>", "where to write the model, as JSON")
    .option("--name <text>", "what results call the model")
    .option("--encoding <name>", "of the table, such as windows-1252 or utf-16le (default: utf-8)")
    .addOption(new Option("--decimal <mark>", "where the table leaves it open").choices(["point", "comma"]))
    .option("--sheet <name>", "of a workbook that has several")
    .action(async (landmarks, options) => (await import("./fit-model")).fitModelCommand(landmarks, options));
}
