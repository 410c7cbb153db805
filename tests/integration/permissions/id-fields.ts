import { TransactionRollbackError } from "drizzle-orm";
import { z } from "zod";
import { platform, setPlatform } from "@/lib/platform/platform";
import type { Service } from "@/lib/platform/service";

/** Ids of what the whole lab shares, the scope itself, and ids that name no record of a campaign or a study. */
const OF_NO_CAMPAIGN =
  /^((.+\.)?campaignId|studyId|userId|evaluatorId|personId|personIds\.0|profileId|mappingId|ticket|keepSignInId|tap\.id)$/;

function pathsIn(schema, path: string[]): string[] {
  if (schema.format === "uuid" || path.at(-1) === "revision") return [path.join(".")];
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => pathsIn(field, [...path, name])),
    ...(schema.items ? pathsIn(schema.items, [...path, "0"]) : []),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => pathsIn(choice, path)),
  ];
}

/** Every field of a service's input that names a record, optional ones too, with the kind of planted record for it. */
export function idFieldsOf({ declaration: { input, permission } }: Service): [path: string, record: string][] {
  const paths = pathsIn(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }), []);
  const inCampaign = paths.includes("campaignId") || permission.startsWith("campaign.");
  const named = { "members.0.id": "memberId", "runIds.0": "runId", copyOf: "onlyCampaignId" };
  return [...new Set(paths)]
    .filter((path) => !OF_NO_CAMPAIGN.test(path))
    .map((path) => [
      path,
      path.endsWith("uploadId") ? (inCampaign ? "uploadId" : "ownUploadId") : (named[path] ?? path),
    ]);
}

/** What a call comes to, with every change to the records taken back. */
export async function rehearse(call: () => Promise<unknown>): Promise<string> {
  const real = platform();
  let outcome = "";
  await real.db
    .transaction(async (db) => {
      setPlatform({ ...real, db });
      outcome = await call().then(
        () => "done",
        ({ code, message }) => `${code}: ${message}`,
      );
      setPlatform(real);
      db.rollback();
    })
    .catch((error) => error instanceof TransactionRollbackError || Promise.reject(error));
  return outcome;
}
