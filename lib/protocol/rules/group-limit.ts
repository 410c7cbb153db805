import type { Breakdowns } from "../breakdown/types";
import { limitReasons } from "../breakdown/wording";
import type { Rule } from "./rule";

export const groupLimit: Rule<{ breakdowns: Breakdowns; tested: boolean }> = {
  code: "group-limit",
  level: "violation",
  clause: null,
  title: "The profile's FRR limit is not shown for every group",
  area: "log",
  check: ({ breakdowns: { limit }, tested }) =>
    tested && limit !== null && limit.verdict !== "supported" && { message: limitReasons(limit).join(" ") },
};
