import type { Rule } from "./rule";

export const noOfflineScores: Rule = {
  code: "no-offline-scores",
  level: "deviation",
  clause: "5.2.2.2",
  title: "There are no offline scores",
  area: "scores",
  check: ({ hasLog, hasScores }) =>
    hasLog &&
    !hasScores && {
      message:
        "FAR should come from an offline cross-comparison. Until there is one, it rests on non-mated transactions on the device alone.",
    },
};
