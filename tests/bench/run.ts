// `npm run bench` runs the usual benchmarks, and `npm run bench -- NAME…` the named ones.
import { cpus } from "node:os";
import { NODE_FLAGS } from "../support/node-flags";
import { benchAnalyse, benchEvaluate, benchLargest } from "./analyse";
import { benchApi } from "./api";
import { benchBackup } from "./backup";
import { benchBrowser } from "./browser";
import { benchExplore } from "./explore";
import { benchHistory } from "./history";
import { benchLab } from "./lab";
import { benchMatcher } from "./matcher";
import { benchParquet } from "./parquet";
import { benchPlacing } from "./placing";
import { benchReport } from "./report";
import { benchSaved } from "./saved";
import { benchSchedule } from "./schedule";
import { benchScheduleService } from "./schedule-service";

const USUAL = { analyse: benchAnalyse, evaluate: benchEvaluate, saved: benchSaved, schedule: benchSchedule };
const ALL = {
  ...USUAL,
  api: benchApi,
  backup: benchBackup,
  browser: benchBrowser,
  explore: benchExplore,
  history: benchHistory,
  lab: benchLab,
  largest: benchLargest,
  matcher: benchMatcher,
  parquet: benchParquet,
  placing: benchPlacing,
  report: benchReport,
  "schedule-service": benchScheduleService,
};

// Servers are timed as users start them.
NODE_FLAGS.length = 0;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  if (!(name in ALL)) throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(ALL).join(", ")}`);
  console.log(`\n## ${name}\n`);
  await ALL[name]();
}
