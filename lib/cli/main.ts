#!/usr/bin/env node
import { Argument, Command, CommanderError, Option } from "commander";
import { isInputError } from "@/lib/formats/input-error";
import { FILE_KINDS } from "@/lib/formats/target-columns";
import { SHIPPED_PROFILES } from "@/lib/protocol/profiles";
import { MAX_REPLICATES, MAX_SEED, MIN_REPLICATES } from "@/lib/stats/method";
import manifest from "@/package.json" with { type: "json" };
import { confidence, decimal, namePattern, rate, rates, several, wholeNumber, words } from "./arguments";
import { printRefusal } from "./output";
import { addWhiteboxCommands } from "./whitebox/commands";

// Each command is loaded only when it runs, so that none pays for the others' start-up.
const program = new Command("upperbound")
  .description("Run an ISO/IEC TS 19795-9 test of a phone's biometrics. A rate is written 0.0001, 0.01% or 1:10000.")
  .version(manifest.version)
  .exitOverride();

program
  .command("serve")
  .description("serve the web app")
  .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535))
  .option("--host <address>", "the address to listen on (default: loopback)")
  .option("--data <folder>", "where records and files are kept")
  .option("--no-jobs", "leave imports, evaluations and other jobs to workers")
  .action(async (options) => (await import("./serve")).serve(options));

program
  .command("worker")
  .description("run jobs for servers that share a PostgreSQL database and a data folder")
  .option("--data <folder>", "the servers' data folder")
  .action(async (options) => (await import("./worker")).worker(options));

program
  .command("backup")
  .description("save the lab's records, files and keys as one archive, whether or not the server runs")
  .argument("[target]", "a new file, or a folder for one that is named by the time", ".")
  .option("--data <folder>", "the lab's data folder")
  .option("--json", "print only JSON")
  .action(async (target, options) => (await import("./backup")).backupCommand(target, options));

program
  .command("restore")
  .description("bring a backup back, into an empty data folder and the embedded database or an empty DATABASE_URL")
  .argument("<archive>")
  .option("--data <folder>", "a new or empty folder")
  .option("--moving", "no report has been approved since the backup, so report numbers need no mark")
  .option("--json", "print only JSON")
  .action(async (archive, options) => (await import("./backup")).restoreCommand(archive, options));

program
  .command("recover")
  .description("let a locked-out administrator back in. On the embedded database, stop the server first")
  .argument("<email>", "the administrator's address")
  .option("--data <folder>", "the server's data folder")
  .option("--port <number>", "the server's port, for the link", wholeNumber(1, 65_535))
  .action(async (email, options) => (await import("./recover")).recoverCommand(email, options));

const choice = (flags: string, description: string, choices: string[]): Option =>
  new Option(flags, description).choices(choices);

function readingFiles(name: string): Command {
  return program
    .command(name)
    .option("--encoding <name>", "of the files, such as windows-1252 or utf-16le (default: utf-8)")
    .addOption(choice("--decimal <mark>", "the decimal mark, where a file leaves it open", ["point", "comma"]))
    .addOption(choice("--codes <matching>", "whether 007 and 7, or p1 and P1, are one person", ["exact", "loose"]))
    .option("--sheet <name>", "of a workbook that has several")
    .option("--mapping <file>", "JSON that says which column is which; one for each kind of file", several)
    .option("--subjects <file>", "a table of template, subject and instance, for files that name templates")
    .option("--name-pattern <pattern>", 'what template names hold, such as "{subject}_{instance}_{*}"', namePattern)
    .addOption(
      new Option("--same-name <samples>", "what one template name stands for, as both probe and reference").choices([
        "different",
      ]),
    )
    .option("--failure-score <score>", 'a score that marks a failed comparison, or "none"; may be repeated', words);
}

function readingFolder(name: string): Command {
  return readingFiles(name)
    .argument("<folder>", "with campaign.json, crew.csv, transactions.csv and scores.csv; or its ZIP")
    .addOption(choice("--date-order <order>", "of dates such as 03/04/2027", ["day-first", "month-first"]))
    .addOption(
      choice("--clock-change <instant>", "for a local time that was skipped or repeated", ["earlier", "later"]),
    )
    .addOption(choice("--transaction-ids <scope>", "whether ids restart at each visit", ["unique", "per-visit"]))
    .option("--device <serial>", "the unit of a log that names neither it nor its subjects")
    .option("--year <year>", "of the first date in an Android log that gives none");
}

function judging(command: Command): Command {
  return command
    .option("--json", "print only JSON")
    .option("--charts <folder>", "also write the curves there, as SVG and CSV")
    .option("--strict", "exit with 1 on a violation or a claim that is not supported");
}

judging(readingFiles("analyse"))
  .description("rates, upper bounds and verdicts from score files, taken on trust")
  .argument("[files...]", "score files")
  .option("--threshold <score>", "the matcher's threshold; without it, only the curves", decimal)
  .addOption(new Option("--distance", "lower scores are more alike").conflicts("similarity"))
  .option("--similarity", "higher scores are more alike")
  .option("--claim-far <rate>", "the claimed false accept rate", rate)
  .option("--claim-frr <rate>", "the claimed false reject rate", rate)
  .option("--confidence <level>", "of the one-sided upper bounds (default: 0.95)", confidence)
  .option("--replicates <count>", "of the bootstrap (default: 5000)", wholeNumber(MIN_REPLICATES, MAX_REPLICATES))
  .option("--seed <number>", "of the bootstrap", wholeNumber(0, MAX_SEED))
  .addOption(choice("--count-by <subject>", "what one subject is", ["person", "instance"]))
  .addOption(new Option("--profile <id>", "a scheme's claims and method").choices(SHIPPED_PROFILES.map(({ id }) => id)))
  .option("--at-fmr <rate>", "a target FMR at which to give FNMR, in place of the usual ones; may be repeated", rates)
  .option("--mated <file>", "a bare list of mated scores")
  .option("--non-mated <file>", "a bare list of non-mated scores")
  .action(async (files, options) => (await import("./analyse")).analyseCommand(files, options));

judging(readingFolder("evaluate"))
  .description("apply the standard to a campaign folder: findings, rates, upper bounds and verdicts")
  .option("--report <file>", "also write the draft report, as .pdf, .docx, .xlsx or .json")
  .action(async (folder, options) => (await import("./evaluate")).evaluateCommand(folder, options));

readingFolder("compare")
  .description("set two campaigns side by side, such as those of two firmware versions")
  .argument("<other>", "the second folder or ZIP")
  .option("--json", "print only JSON")
  .action(async (folder, other, options) => (await import("./compare")).compareCommand(folder, other, options));

readingFolder("comparisons")
  .description("list, as CSV, the comparisons that a vendor's harness has still to run")
  .action(async (folder, options) => (await import("./comparisons")).comparisonsCommand(folder, options));

program
  .command("verify")
  .description("check an evidence bundle's signature and hashes, and compute its figures and its report again")
  .addHelpText(
    "after",
    "\nExits with 0 if verified, 1 on a fault, 2 if refused, and 3 if it could be checked only in part.",
  )
  .argument("<bundle>", "the ZIP of an issued report")
  .option("--key <key>", "the lab's key to trust: its fingerprint, or a PEM file")
  .option("--json", "print only JSON")
  .action(async (bundle, options) => (await import("./verify")).verifyCommand(bundle, options));

program
  .command("plan")
  .description("the trials and subjects that a claim needs, by the Rule of 3 and the Rule of 30")
  .option("--far <rate>", "the FAR to show", rate)
  .option("--frr <rate>", "the FRR to show", rate)
  .option("--transactions <count>", "mated transactions of each subject", wholeNumber(1, 1000), 1)
  .option("--instances <count>", "fingers or eyes of each person, when counting by instance", wholeNumber(1, 10), 1)
  .option("--json", "print only JSON")
  .action(async (options) => (await import("./plan")).planCommand(options));

program
  .command("template")
  .description("print a blank CSV to fill in")
  .addArgument(new Argument("<kind>").choices(FILE_KINDS))
  .action(async (kind) => (await import("./template")).templateCommand(kind));

addWhiteboxCommands(program);

// A reader such as `head` may stop before the output does.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (isInputError(error)) printRefusal(error.refusal);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
