import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { loadMatchers } from "@/lib/whitebox/matchers/load-matchers";
import { openMatcher } from "@/lib/whitebox/matchers/open-matcher";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";

const withMinutiae = (count) => ({
  width: 400,
  height: 500,
  resolution: { x: 197, y: 197 },
  minutiae: range(count).map((x) => ({ x, y: 9, angle: 0, type: "ending", quality: 50 })),
});
const BATCH = {
  templates: [0, 1, 255].map(withMinutiae),
  pairs: [
    [0, 1],
    [2, 1],
  ],
  names: ["a", "b", "c"],
};

const load = (...matchers) => loadMatchers(sourceOf(JSON.stringify({ matchers }), "matchers.json").path);
const shell = (script, more = {}) => ({ id: "vendor", format: "xyt", command: ["sh", "-c", script], ...more });
const score = async (entry, signal?) => [...(await openMatcher((await load(entry))[1]).score(BATCH, signal))];

test("a command gets each pair's files in its format, and its distances are negated", async () => {
  const counting = 'while read -r a b; do cat "$a" "$b" | wc -l; done';
  expect(await score(shell(counting))).toEqual([1, 256]);
  expect(await score(shell(counting, { scores: "distance" }))).toEqual([-1, -256]);
  expect(await score(shell("printf '1.5E-3\\r\\n2'"))).toEqual([0.0015, 2]);
});

function standIn(script) {
  const program = join(scratchFolder(), "program");
  writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o700 });
  return program;
}

test("bozorth3 gets a list of .xyt files, each probe before its reference", async () => {
  const program = standIn(`[ "$1 $2" = "-l -M" ] || exit 9
    while read -r probe && read -r reference; do echo "$(wc -l < "$probe").$(grep -c ' 50$' "$reference")"; done < "$3"`);
  expect(await score({ id: "nist", preset: "bozorth3", program })).toEqual([1, 1.255]);
});

test("SourceAFIS gets its class path, the adapter's source and ISO records", async () => {
  const program = standIn(`[ "$2 $3" = "-cp $PWD/jars/*:/more.jar" ] && grep -q "class SourceAfis" "$4" || exit 9
    while read -r reference probe; do wc -c < "$reference"; done`);
  // A record has 30 bytes, and 6 for each minutia.
  const entry = { id: "afis", preset: "sourceafis", program, classpath: ["jars/*", "/more.jar"] };
  expect(await score(entry)).toEqual([30, 1560]);
});

test("it inherits only what it needs to start", async () => {
  expect(process.env.VITEST).toBeTruthy();
  expect(await score(shell("echo ${VITEST:-1}; echo $KEY", { environment: { KEY: "7" } }))).toEqual([1, 7]);
});

test.each([
  ["echo 1; echo no licence >&2; exit 3", /exited with code 3.*c \(255 minutiae\) against b \(1 minutia\).*no licence/],
  ["echo 1; echo 2; exit 1", /exited with code 1/],
  ["kill -TERM $$", /crashed with SIGTERM/],
  ["echo 1", /1 score for 2 pairs/],
  ["yes 1", /more lines than its 2 pairs/],
  ["echo 1; echo; echo 2", /a blank line/],
  ["echo NaN; echo 1", /"NaN" in place of a score.*a \(0 minutiae\) against b/],
  ["echo 1e999; echo 1", /"1e999"/],
  ["yes 1 | tr -d '\\n'", /"1{200}"/],
])("`%s` is an error and no score", async (script, message) => {
  expect((await refusalOf(score(shell(script)))).message).toMatch(message);
});

test("a marker of failure is no score, unless the entry says that it is", async () => {
  const marked = "echo 3; echo -1";
  expect((await refusalOf(score(shell(marked)))).message).toContain("printed -1 for c (255 minutiae) against b");
  expect(await score(shell(marked, { failureScore: "none" }))).toEqual([3, -1]);
  expect(await score(shell("echo -0.5; echo -1"))).toEqual([-0.5, -1]);

  const program = standIn("echo 12; echo 4000");
  expect((await refusalOf(score({ id: "nist", preset: "bozorth3", program }))).message).toContain("tables overflowed");
});

test("a program that is missing or hangs is named", async () => {
  expect((await refusalOf(score(shell("", { command: ["./absent"] })))).message).toMatch(/vendor.*no such program/);
  expect((await refusalOf(score(shell("sleep 600", { timeLimitSeconds: 0.2 })))).message).toContain(
    "no score for 0.2 seconds",
  );
});

test("cancelling ends what it started, and removes the templates", async () => {
  const told = join(scratchFolder(), "told");
  const stop = new AbortController();
  const scoring = score(
    shell(`read -r a b; sleep 600 & echo "$! $a" > ${told}.new; mv ${told}.new ${told}; wait`),
    stop.signal,
  );
  await expect.poll(() => existsSync(told)).toBe(true);
  const [pid, path] = readFileSync(told, "utf8").trim().split(" ");
  expect(existsSync(path)).toBe(true);
  stop.abort(new Error("cancelled"));
  await expect(scoring).rejects.toThrow("cancelled");
  expect(existsSync(dirname(path))).toBe(false);
  await expect
    .poll(() => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout)
    .toMatch(/^\s*(Z|$)/);
});

test.each([
  [[shell("", { command: "match --fast" })], "as a list"],
  [[shell("", { id: "built-in" })], "belongs to the built-in"],
  [[shell(""), shell("")], "Two matchers have the id vendor"],
  [[{ id: "a", preset: "other" }], '"bozorth3" or "sourceafis"'],
])("a wrong matchers file says what is wrong (%#)", async (matchers, cause) => {
  expect((await refusalOf(load(...matchers))).problems[0].cause).toContain(cause);
});
