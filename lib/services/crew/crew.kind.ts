import { lowerCase } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import { formatCount, plural } from "@/lib/formats/numbers";
import { appendAudit } from "@/lib/platform/audit";
import { can } from "@/lib/platform/permissions";
import { TWO_CODES } from "@/lib/protocol/likely-duplicates";
import type { ImportKind, KindContext } from "@/lib/services/imports/import-kind";
import { changePerson, insertPeople, loadPool, lockPool } from "@/lib/services/people/records";
import { runTask } from "@/lib/services/run-task";
import { warnOfJoining } from "./expected-crew";
import { type Merge, mergeCrewRows } from "./merge-crew-rows";
import type { CrewReading } from "./read-crew.task";
import { loadRoster } from "./records";
import { changedFields, isChange, saveRoster } from "./save-roster";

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

interface Outcome {
  merge: Merge;
  added: string[];
  updated: string[];
  warnings: string[];
}

async function outcomeOf({ tx, campaignId, actor }: KindContext, { file, crew }: CrewReading): Promise<Outcome> {
  if (!can(actor, "campaign.manage-crew")) throw new InputError("Only a lab manager may import a crew file.");
  const roster = await loadRoster(tx, campaignId);
  const merge = mergeCrewRows(file, crew, roster, await loadPool(tx));
  const members = merge.edits.map(({ member }) => member);
  const outOfReach = await warnOfJoining(tx, campaignId, roster, members);
  return {
    merge,
    added: merge.edits.flatMap(({ before, member }) => (before ? [] : member.subject)),
    updated: merge.edits.filter(isChange).flatMap(({ before, member }) => {
      if (!before) return [];
      return `${member.subject} (${changedFields(before.member, member).map(lowerCase).join(", ") || "identity"})`;
    }),
    warnings: [...warningsOf(merge), ...(outOfReach ? [outOfReach] : [])],
  };
}

export const crewImport: ImportKind<CrewReading> = {
  keepsOriginal: false,
  read: (request, control) => runTask("readCrew", request, control),
  async foresee(context, read) {
    const { merge, added, updated, warnings } = await outcomeOf(context, read);
    const people = (codes: string[], what: string): string[] =>
      list(`${plural(codes.length, "person", "people")} ${what}`, codes);
    const changes = [
      ...people(added, "will be added"),
      ...people(merge.fromPool, "will be taken from the pool"),
      ...people(updated, "will be updated"),
    ];
    return {
      changes: changes.length > 0 ? changes : ["The roster stays as it is."],
      warnings: [
        ...list("Columns that will not be read", read.unread, "Map any that the roster should have."),
        ...warnings,
      ],
    };
  },
  async commit(context, read) {
    const { tx, campaignId, actor } = context;
    await lockPool(tx);
    const { merge, added, updated, warnings } = await outcomeOf(context, read);
    await insertPeople(tx, merge.newPeople);
    for (const { person, identity, traits } of merge.knownPeople) await changePerson(tx, person, identity, traits);
    const change = await saveRoster(tx, campaignId, merge.edits);
    if (change) await appendAudit(tx, campaignId, actor, "import-crew", change);

    const found = merge.fromPool.length > 0 ? ` ${formatCount(merge.fromPool.length)} found in the pool.` : "";
    const summary = `${plural(added.length, "person", "people")} added, ${formatCount(updated.length)} updated.${found}`;
    return { summary, warnings };
  },
};
