import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { platform } from "@/lib/platform/platform";
import { publicSigningKey } from "@/lib/platform/signing-key";
import { useLab } from "./support/lab";

const lab = useLab();

test("the key is made once, however many ask at once, and only its owner may read it", async () => {
  const keys = await Promise.all(Array.from({ length: 10 }, publicSigningKey));
  expect(new Set(keys.map(({ fingerprint }) => fingerprint)).size).toBe(1);
  expect(statSync(join(platform().folder.root, "signing-key.pem")).mode & 0o777).toBe(0o600);
  expect(readdirSync(platform().folder.temporary)).toEqual([]);
  await lab.restart();
  expect(await publicSigningKey()).toEqual(keys[0]);
});
