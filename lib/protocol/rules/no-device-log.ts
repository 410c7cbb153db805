import type { Rule } from "./rule";

export const noDeviceLog: Rule = {
  code: "no-device-log",
  level: "violation",
  clause: "5.1",
  title: "There is no device log",
  area: "log",
  check: ({ hasLog, hasScores, plan }) =>
    hasScores &&
    !hasLog && {
      message: `${plan.offlineOnly ? "The plan declares a test of offline scores alone. " : ""}The standard tests the whole device, and without its log nothing shows enrolment, acquisition or time.`,
    },
};
