import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { storedPath } from "@/lib/platform/file-store";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { entryOf, importCrew, personNamed, setStatus, target } from "./support/crew";
import { freshEvaluation, history, newCampaign, sha256, useLab } from "./support/lab";
import { ada, cem, eve, mia, rita } from "./support/users";

useLab();

const SECRET = /quillfeather|5550199/i;

/** The tables and files that hold the secret. The database's own files are read through its tables. */
async function placesOfSecret() {
  const { db, folder } = platform();
  const tables = await db
    .select({ name: sql<string>`format('%I.%I', schemaname, tablename)` })
    .from(sql`pg_tables`)
    .where(sql`schemaname not in ('pg_catalog', 'information_schema')`);
  const places = [];
  for (const { name } of tables) {
    const rows = await db.select({ text: sql<string>`t::text` }).from(sql.raw(`${name} t`));
    if (rows.some(({ text }) => SECRET.test(text))) places.push(name);
  }
  for (const entry of await readdir(folder.root, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isFile() || path.startsWith(folder.database)) continue;
    if (SECRET.test(await readFile(path, "latin1").catch(() => ""))) places.push(path);
  }
  return places;
}

test("a name is stored in one table, is never shown to a certifier, and can be erased", async () => {
  const campaignId = await newCampaign();
  const lines = [
    "subject,name,email,phone,age,gender,notes",
    "A,Ann Quillfeather,quillfeather@example.org,0170 5550199,30,f,Ask for Quillfeather",
  ];
  await importCrew(campaignId, ...lines);
  const refused = [
    await importCrew(campaignId, "subject,name,age,gender", "B,30,Bo Quillfeather,m"),
    await importCrew(campaignId, "Name,Bo Quillfeather", "B,30"),
    await importCrew(campaignId, "subject,name,age,gender", "A,Bo Quillfeather,30,m"),
  ];
  expect(refused.map(({ state }) => state)).toEqual(["failed", "failed", "failed"]);
  const typed = { campaignId, identity: { name: "Cyrus Quillfeather" }, member: { subject: "C" } };
  await services.addCrewMember(mia, typed, { idempotencyKey: "add" });
  const { id: personId, version } = await personNamed("Cyrus Quillfeather");
  const identity = { name: "Cy Quillfeather" };
  await services.updatePerson(mia, { personId, version, identity, traits: {} }, { idempotencyKey: "rename" });
  for (const reason of ["Ms Quillfeather moved", "ann quillfeather moved", "Ring 555 0199"])
    await expect(setStatus(campaignId, ["A"], "dropped-out", { reason })).rejects.toThrow("Leave out their name");
  await freshEvaluation(campaignId);
  await expect.poll(placesOfSecret).toEqual(["public.identities"]);

  const [kept] = (await services.listImports(cem, { campaignId })).imports;
  expect(kept!.sha256).toBe(sha256(lines.join("\n")));
  expect(await readFile(storedPath(kept!.tableSha256), "utf8")).toBe("subject,age,gender\nA,30,female\n");
  expect(JSON.stringify(await services.listCrew(eve, { campaignId }))).toMatch(SECRET);
  const seen = JSON.stringify([
    await services.listCrew(cem, { campaignId }),
    await services.getComposition(cem, { campaignId }),
    await history(campaignId),
  ]);
  expect(seen).not.toMatch(SECRET);
  expect(seen).not.toContain(personId);

  for (const { id, version } of await services.listPeople(mia, {}))
    await services.erasePerson(mia, { personId: id, version });
  const { result } = await importCrew(campaignId, ...lines, "");
  expect(result).toMatchObject({ warnings: [expect.stringContaining("erased: A.")] });
  await expect(services.identifyCrewMember(mia, { ...(await target(campaignId, "A")), identity })).rejects.toThrow(
    "erased",
  );
  expect(await entryOf(campaignId, "A")).toMatchObject({ person: null, erased: true, member: { age: 30 } });
  await expect.poll(placesOfSecret).toEqual([]);
});

test("the pool shows a person's campaigns only to their members", async () => {
  const campaignId = await newCampaign();
  await services.addCrewMember(mia, { campaignId, identity: { name: "Dov Amsel" }, member: { subject: "P001" } });
  const campaignsSeenBy = async (actor: typeof mia) =>
    (await services.listPeople(actor, {})).find(({ name }) => name === "Dov Amsel")!.campaigns.length;
  expect([await campaignsSeenBy(mia), await campaignsSeenBy(ada), await campaignsSeenBy(rita)]).toEqual([1, 1, 0]);
});
