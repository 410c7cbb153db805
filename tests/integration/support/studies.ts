import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { QUICK } from "@/lib/whitebox/study/sizes";
import { sha256 } from "./lab";
import { eve } from "./users";

export const OVERLAP = join(import.meta.dirname, "../../support/overlap-matcher.mjs");

/** Four shards. */
export const SMALL = {
  ...QUICK,
  seed: 7,
  uncertainty: { templates: 4, draws: 3 },
  accuracy: { genuine: 6, impostor: 50, far: 0.1 },
};
export const ONE_SHARD = { ...SMALL, accuracy: null };

export const inDataFolder = (name: string) => join(platform().folder.root, name);
export const steer = (name: string, content = "") => writeFileSync(inDataFolder(name), content);
export const linesOf = (name: string) =>
  existsSync(inDataFolder(name)) ? readFileSync(inDataFolder(name), "utf8").trim().split("\n") : [];

/** Configures the stand-in as "overlap", and forgets how it was steered. */
export function configure(...args: string[]) {
  for (const name of readdirSync(platform().folder.root))
    if (/^(call-\d+|hold|hanging|answered|crash)$/.test(name)) rmSync(inDataFolder(name));
  const matcher = {
    id: "overlap",
    name: "Overlap",
    command: [process.execPath, OVERLAP, ...args],
    format: "xyt",
    timeLimitSeconds: 600,
  };
  steer("matchers.json", JSON.stringify({ matchers: [matcher] }));
}

export const newStudy = (input: Partial<Parameters<typeof services.createStudy>[1]> = {}) =>
  services.createStudy(eve, { name: "Acme in secret", design: SMALL, matcherIds: ["built-in"], ...input });

export const runsOf = async (study: { studyId: string }) => (await services.getStudy(eve, study)).runs;

/** Waits until no matcher is under way. */
export async function settled(study: { studyId: string }) {
  await expect.poll(async () => (await runsOf(study)).map(({ state }) => state).join()).not.toMatch(/queued|running/);
  return runsOf(study);
}

export async function ownUpload(name: string, content: string | Uint8Array, sender: Actor = eve) {
  const bytes = Buffer.from(content);
  const { uploadId } = await services.startUpload(sender, { name, size: bytes.length });
  await services.uploadChunk(sender, { uploadId, offset: 0, bytes });
  return { uploadId, sha256: sha256(bytes) };
}
