import { InputError } from "@/lib/formats/input-error";
import { formatCount, plural } from "@/lib/formats/numbers";
import { appendAudit } from "@/lib/platform/audit";
import { can } from "@/lib/platform/permissions";
import { TWO_CODES } from "@/lib/protocol/likely-duplicates";
import type { ImportKind } from "@/lib/services/imports/import-kind";
import { changePerson, insertPeople, loadPool, lockPool } from "@/lib/services/people/records";
import { runTask } from "@/lib/services/run-task";
import { warnOfJoining } from "./expected-crew";
import { type Merge, mergeCrewRows } from "./merge-crew-rows";
import type { CrewReading } from "./read-crew.task";
import { loadRoster } from "./records";
import { isChange, saveRoster } from "./save-roster";

const CODES_SHOWN = 10;

function list(lead: string, codes: string[], tail = ""): string[] {
  const more = codes.length > CODES_SHOWN ? `; and ${formatCount(codes.length - CODES_SHOWN)} more` : "";
  return codes.length > 0 ? [`${lead}: ${codes.slice(0, CODES_SHOWN).join("; ")}${more}. ${tail}`.trim()] : [];
}

/** It is stored with the job, so it speaks in codes. */
function warningsOf(merge: Merge): string[] {
  return [
    ...list("May be one person", merge.likeRoster, TWO_CODES),
    ...list("May already be in the pool", merge.likePool, "If so, link them on their page."),
    ...list("Left as they were, because they withdrew their consent", merge.stillWithdrawn),
    ...list("Names not taken, because the identity was erased", merge.stillErased),
  ];
}

export const crewImport: ImportKind<CrewReading> = {
  keepsOriginal: false,
  read: (request, control) => runTask("readCrew", request, control),
  async commit({ tx, campaignId, actor }, { file, crew }) {
    if (!can(actor, "campaign.manage-crew")) throw new InputError("Only a lab manager may import a crew file.");
    await lockPool(tx);
    const roster = await loadRoster(tx, campaignId);
    const merge = mergeCrewRows(file, crew, roster, await loadPool(tx));
    const members = merge.edits.map(({ member }) => member);
    const outOfReach = await warnOfJoining(tx, campaignId, roster, members);

    await insertPeople(tx, merge.newPeople);
    for (const { person, identity, traits } of merge.knownPeople) await changePerson(tx, person, identity, traits);
    const change = await saveRoster(tx, campaignId, merge.edits);
    if (change) await appendAudit(tx, campaignId, actor, "import-crew", change);

    const added = merge.edits.filter(({ before }) => !before).length;
    const updated = merge.edits.filter(isChange).length - added;
    const found = merge.fromPool.length > 0 ? ` ${formatCount(merge.fromPool.length)} found in the pool.` : "";
    return {
      summary: `${plural(added, "person", "people")} added, ${formatCount(updated)} updated.${found}`,
      warnings: [...warningsOf(merge), ...(outOfReach ? [outOfReach] : [])],
    };
  },
};
