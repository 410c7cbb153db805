import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { fixture } from "../../support/answers";
import { upperbound } from "../../support/cli";
import { scratchFolder, sourceOf } from "../../support/files";

test("generated prints and a fitted model can be previewed", () => {
  const folder = scratchFolder();
  const [prints, model, figures] = ["prints", "model.json", "figures"].map((name) => join(folder, name));
  const generate = () => upperbound("whitebox", "generate", "--out", prints!, "--fingers", "2", "--seed", "9");
  expect(generate().stdout).toContain("4 synthetic templates of 2 fingers");
  const last = join(prints!, "synthetic2_2.iso");
  expect(readTemplate(readFileSync(last), last)).toEqual(syntheticPrints(9, 2).impressionsOf(1)[1]);
  expect(generate()).toMatchObject({ status: 2, stderr: expect.stringContaining("it is not empty") });

  expect(upperbound("whitebox", "fit-model", fixture("landmarks.csv"), "--out", model!).stdout).toContain(
    "Component 2",
  );
  const { stdout } = upperbound("whitebox", "preview", last, "--model", model!, "--level", "3", "--out", figures!);
  expect(stdout).toMatch(/level 3.*Fitted to landmarks\.csv/s);
  expect(readdirSync(figures!).sort()).toEqual(["distortion.svg", "perturbations.svg"]);
});

test("convert writes another format, and replaces no file", () => {
  const { path } = sourceOf("10 20 90 50\n30 40 180 60\n", "print.xyt");
  const convert = (to) => upperbound("whitebox", "convert", path, `${path}.out`, "--to", to);
  expect(convert("iso-2005").status).toBe(0);
  expect(convert("xyt")).toMatchObject({ status: 2, stderr: expect.stringContaining("it exists already") });
  // ISO counts y from the top of the 60 pixels, and the opposite direction in 256ths of a turn.
  expect(readFileSync(`${path}.out`, "hex")).toMatch(/^464d520020323000.*02000a0028c032001e0014003c0000$/);
});

test("a fit says so when its landmarks only show where the finger was put", () => {
  const rows = [
    [0, 0],
    [30, 0],
    [0, 20],
  ].flatMap(([right, down], name) =>
    [
      [0, 0],
      [99, 0],
      [0, 99],
      [99, 99],
    ].map(([x, y]) => [name, x, y, x! + right!, y! + down!].join()),
  );
  const { path } = sourceOf(["distortion,x,y,distorted_x,distorted_y", ...rows].join("\n"));
  expect(upperbound("whitebox", "fit-model", path, "--out", `${path}.json`).stderr).toContain("hardly bends it");
});

test("a model is not written over its landmarks", () => {
  const text = readFileSync(fixture("landmarks.csv"), "utf8");
  const { path } = sourceOf(text);
  expect(upperbound("whitebox", "fit-model", path, "--out", path).status).toBe(2);
  expect(readFileSync(path, "utf8")).toBe(text);
});
