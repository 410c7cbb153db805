import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as services from "@/lib/services/registry";
import { upperbound } from "../support/cli";
import { scratchFolder } from "../support/files";
import { matcherScores, scoresCsv } from "../support/vendor-set";
import { ended, freshEvaluation, history, importFile, newCampaign, sha256, upload, useLab } from "./support/lab";
import { bytesOf, issue, justify, justifyDeviations, nameLab, submit, textOf, write } from "./support/reports";
import { cem, eve, mia } from "./support/users";

useLab();

test("the vendor's data support a claim, through to a bundle that verifies and imports again", async () => {
  const campaignId = await newCampaign({
    threshold: 50,
    offlineOnly: true,
    claims: { far: 0.000025, frr: null },
    attestedFar: 0.00001,
  });
  const vendor = scoresCsv(matcherScores(530, 1, 2));
  await importFile(campaignId, scoresCsv(matcherScores(246, 1, 1)));
  await justify(campaignId, "vendor-data", "Written before the data came");
  const file = await upload(campaignId, vendor, "gallery.csv");
  await ended(campaignId, await services.importFile(eve, { ...file, kind: "vendor", supplier: "Synthetic Vendor" }));
  expect((await freshEvaluation(campaignId)).far).toMatchObject({ verdict: "inconclusive", trials: 246 * 245 });
  expect((await history(campaignId)).filter(({ action }) => action === "justify-finding")).toHaveLength(2);

  await justify(campaignId, "vendor-data", "The same sensor and SDK");
  await nameLab();
  await write(campaignId, { customer: "Synthetic Vendor" });
  await justifyDeviations(campaignId);
  await issue(await submit(campaignId));
  const download = (file: "pdf" | "bundle") => services.downloadIssued(cem, { campaignId, revision: 1, file });
  const text = await textOf(download("pdf"));
  for (const words of [
    "Both stages are met",
    `${sha256(vendor)} Supplier: Synthetic Vendor`,
    "The same sensor and SDK",
    "6.4.4",
  ])
    expect(text).toContain(words);

  const bundle = await bytesOf(download("bundle"));
  const path = join(scratchFolder(), "evidence.zip");
  writeFileSync(path, bundle);
  const verified = upperbound("verify", path, "--json");
  expect(JSON.parse(verified.stdout)).toMatchObject({ failures: [], results: { far: { verdict: "supported" } } });

  const copy = await newCampaign();
  await ended(
    copy,
    await services.importFile(mia, { ...(await upload(copy, bundle, "evidence.zip")), kind: "folder" }),
  );
  expect((await freshEvaluation(copy)).twoStage).toEqual((await freshEvaluation(campaignId)).twoStage);
}, 120_000);
