import { expect, test } from "vitest";
import { changedPaths, mergeEdits } from "@/app/_components/form/edits";

test("a field that was never filled in is no edit, and one that was emptied is", () => {
  const drawn = { a: "", identity: { name: "" }, despite: false };
  expect([...changedPaths({ a: null }, drawn), ...changedPaths(drawn, { a: null })]).toEqual([]);
  expect(changedPaths({}, { identity: { name: "Al", email: "" } })).toEqual(["identity.name"]);
  expect(changedPaths({ a: { b: 0, c: null } }, { a: { b: null, c: false } })).toEqual(["a.b", "a.c"]);
});

test("a merge takes their version and fields, keeps ours where both differ, and never mixes two profiles", () => {
  const opened = { version: 1, plan: { name: "A", threshold: 1, seed: 1, profile: { id: "x", cap: 5, gap: 1 } } };
  const edit = (plan) => ({ ...opened, plan: { ...opened.plan, ...plan } });
  const ours = edit({ threshold: 2, seed: 7, profile: { id: "y", cap: 1, gap: 1 } });
  const saved = { ...edit({ name: "B", threshold: 3, seed: 7, profile: { id: "z", cap: 5, gap: 0 } }), version: 2 };
  const { values, theirs } = mergeEdits(opened, ours, saved);
  expect(values).toEqual({ version: 2, plan: { ...ours.plan, name: "B" } });
  expect(theirs.filter(({ stays }) => stays).map(({ path }) => path)).toEqual(["plan.threshold", "plan.profile"]);
});
