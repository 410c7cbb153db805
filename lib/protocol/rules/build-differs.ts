import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const buildDiffers: Rule = {
  code: "build-differs",
  level: "violation",
  clause: "5.1",
  title: "A device's build is not the ToE's",
  area: "log",
  check({ campaign, log, plan: { toe } }) {
    const attempts = log.transactions.flatMap(({ leftOut, attempts }) => (leftOut ? [] : attempts));
    const unitBuilds = new Map(campaign.devices.map(({ serial, build }) => [serial, build]));
    const buildOf = ({ build, device }: (typeof attempts)[number]): string => build || (unitBuilds.get(device) ?? "");
    // Where the ToE names no build, the test must at least have used only one.
    const wanted = toe.firmware || attempts.map(buildOf).find(Boolean);
    const rows = attempts
      .filter((attempt) => buildOf(attempt) && buildOf(attempt) !== wanted)
      .map((attempt) =>
        attemptRow(attempt, `Build ${buildOf(attempt)} ${attempt.device && `on ${attempt.device}`}`.trim()),
      );
    return foundInRows(rows, "attempt", (counted) => `${counted} ran on a build other than ${wanted}.`);
  },
};
