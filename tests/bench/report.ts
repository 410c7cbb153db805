import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLogFile } from "@/lib/formats/log-file";
import { writeCrewFile } from "@/lib/protocol/crew-file";
import { evaluate } from "@/lib/protocol/evaluate";
import { particularsSchema } from "@/lib/protocol/particulars";
import { syntheticCampaign } from "@/lib/protocol/synthetic/campaign";
import { renderPdf } from "@/lib/report/render-pdf";
import { writeScoreFile } from "@/lib/scores/write-score-file";
import { BIN } from "./analyse";
import { BENCH_FOLDER } from "./inputs";
import { median, printHeader, printRow, race } from "./timing";

const DATE = "2027-03-01";

/** The demo's PDF: alone, and as what `--report` adds to a new process. */
export function benchReport() {
  const { campaign, tables } = syntheticCampaign(DATE);
  const { plan, crew, log, ...records } = campaign;
  const folder = join(BENCH_FOLDER, "demo");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "campaign.json"), JSON.stringify({ ...plan, ...records }));
  writeFileSync(join(folder, "crew.csv"), writeCrewFile(crew));
  writeFileSync(join(folder, "transactions.csv"), writeLogFile(log));
  writeFileSync(join(folder, "scores.csv"), [...writeScoreFile(tables[0])].join(""));

  const command = [process.execPath, BIN, "evaluate", folder];
  const [without, cold] = race([command, [...command, "--report", join(BENCH_FOLDER, "demo.pdf")]], 5);

  const evaluation = evaluate(campaign, tables);
  const input = {
    ...campaign,
    ...particularsSchema.parse({}),
    evaluation,
    issue: null,
    softwareVersion: "",
    date: DATE,
  };
  const warm = Array.from({ length: 5 }, () => {
    const start = performance.now();
    renderPdf(input);
    return (performance.now() - start) / 1000;
  });
  printHeader("The PDF alone", "`evaluate`", "`evaluate --report`");
  printRow(...[median(warm), without.seconds, cold.seconds].map((seconds) => `${seconds.toFixed(2)} s`));
}
