import { expect, test } from "vitest";
import { pathsOf, PLAN_SECTIONS, TOE_SECTIONS } from "@/app/_components/plan/sections";
import { PLAN_PATHS } from "@/lib/protocol/plan-fields";

test("every field of a plan is on exactly one form", () => {
  expect(pathsOf([...PLAN_SECTIONS, ...TOE_SECTIONS]).sort()).toEqual(PLAN_PATHS.toSorted());
});
