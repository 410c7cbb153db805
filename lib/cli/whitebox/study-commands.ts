import { type Command, Option } from "commander";
import { MAX_SEED } from "@/lib/stats/method";
import { STUDY_LIMITS } from "@/lib/whitebox/study/limits";
import { TEMPLATE_FORMATS } from "@/lib/whitebox/template";
import { namePattern, rate, several, wholeNumber } from "../arguments";

const MAX_THREADS = 256;

const COMMANDS = {
  study: { description: "both experiments: uncertainty, and accuracy", uncertainty: true, accuracy: true },
  uncertainty: {
    description: "how much scores vary under realistic perturbations",
    uncertainty: true,
    accuracy: false,
  },
  accuracy: { description: "TAR at a fixed FAR, as perturbations grow", uncertainty: false, accuracy: true },
};

const size = (): Option =>
  new Option("--size <size>", "the paper's, or one of about a minute (default: quick)").choices(["quick", "paper"]);

function counted(command: Command, name: keyof typeof STUDY_LIMITS, description: string): void {
  command.option(`--${name} <count>`, description, wholeNumber(...STUDY_LIMITS[name]));
}

export function addStudyCommands(whitebox: Command): void {
  for (const [name, { description, ...experiments }] of Object.entries(COMMANDS)) {
    const command = whitebox.command(name).description(description).addOption(size());
    if (experiments.uncertainty) {
      counted(command, "templates", "to perturb");
      counted(command, "draws", "of each perturbation, for each template");
    }
    if (experiments.accuracy) {
      counted(command, "genuine", "mated pairs at each level");
      counted(command, "impostor", "non-mated pairs at each level");
      command.option("--far <rate>", "at which to give TAR", rate);
    }
    command
      .option("--seed <number>", "of the prints and the perturbations", wholeNumber(0, MAX_SEED))
      .option("--design <file>", "JSON with other amounts or levels, as `whitebox design` prints it")
      .option("--prints <folder>", "the lab's own templates, or their ZIP (default: synthetic prints)")
      .option("--name-pattern <pattern>", 'what their names hold, such as "{subject}_{instance}_{*}"', namePattern)
      .option("--dpi <number>", "their resolution, in place of the one that they state", wholeNumber(250, 1200))
      .option("--model <file>", "a distortion model (default: Upperbound's own)")
      .addOption(new Option("--matchers <file>", "JSON that says how to run other matchers").env("UPPERBOUND_MATCHERS"))
      .option("--matcher <id>", "may be repeated (default: built-in, and all of --matchers)", several)
      .option("--threads <count>", "(default: every core)", wholeNumber(1, MAX_THREADS))
      .option("--work <folder>", "save the work there as it is done, and carry on from what is there")
      .option("--json", "print only JSON")
      .option("--charts <folder>", "also write the figures there, as SVG and CSV")
      .option("--report <file>", "also write a report, as .pdf, .docx or .json")
      .addOption(
        new Option("--export <file>", "compare nothing, and write a ZIP of templates and pairs for a vendor").conflicts(
          ["scores", "matcher", "charts", "report"],
        ),
      )
      .addOption(
        new Option("--format <format>", "of the exported templates").choices(TEMPLATE_FORMATS).default("iso-2005"),
      )
      .option("--scores <file>", "a vendor's scores for the export of these same options; may be repeated", several)
      .addOption(new Option("--scores-only", "run no matcher beside them").conflicts("matcher"))
      .addOption(new Option("--distance", "its lower scores are more alike").conflicts("similarity"))
      .option("--similarity", "its higher scores are more alike")
      .addOption(new Option("--failure-score <score>", "say that its -1 is a real score").choices(["none"]))
      .option("--encoding <name>", "of that file (default: utf-8)")
      .addOption(new Option("--decimal <mark>", "its decimal mark, where that is open").choices(["point", "comma"]))
      .option("--sheet <name>", "of a workbook that has several")
      .action(async (options) => (await import("./study")).studyCommand(experiments, options));
  }

  whitebox
    .command("design")
    .description("print a study's design as JSON, to change and give to --design")
    .addOption(size())
    .action(async (options) => (await import("./study-design")).designCommand(options));
}
