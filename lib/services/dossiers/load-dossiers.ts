import { stampOf, stampsOfSubjects } from "@/db/stamps";
import type { Database } from "@/db/types";
import { compareText } from "@/lib/formats/comparison";
import { remember } from "@/lib/platform/remember";
import { type Dossier, DOSSIER_TABLES, readDossiers } from "./read-dossiers";

/** With more changes than this, reading everyone is about as quick. */
const MOST_READ_BY_NAME = 500;

interface Known {
  stamps: Map<string, string>;
  dossiers: Dossier[];
}

/**
 * Everyone's, in order of code. Only those that have changed are read again, and the rest stay the same objects,
 * so a tap at one station does not make the next page read a whole campaign.
 */
export async function loadDossiers(db: Database, campaignId: string): Promise<Dossier[]> {
  const readStamp = (): Promise<string> => stampOf(db, campaignId, DOSSIER_TABLES);
  const known = await remember<Known>(db, { name: `dossiers ${campaignId}`, readStamp }, async (earlier) => {
    const stamps = await stampsOfSubjects(db, campaignId);
    const codes = [...stamps.keys(), ...(earlier?.stamps.keys() ?? [])];
    const changed = new Set(codes.filter((code) => stamps.get(code) !== earlier?.stamps.get(code)));
    const dossiers =
      !earlier || changed.size > MOST_READ_BY_NAME
        ? await readDossiers(db, campaignId)
        : earlier.dossiers
            .filter(({ subject }) => !changed.has(subject))
            .concat(await readDossiers(db, campaignId, [...changed]));
    // Whoever changed during the read may be newer than their stamp, and is read again next time.
    for (const [code, stamp] of await stampsOfSubjects(db, campaignId))
      if (stamps.get(code) !== stamp) stamps.set(code, "");
    return { stamps, dossiers: dossiers.sort((a, b) => compareText(a.subject, b.subject)) };
  });
  return known.dossiers;
}
