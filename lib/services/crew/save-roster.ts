import { sql } from "drizzle-orm";
import { chunk, isEqual, omit, pick, pickBy } from "es-toolkit";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { plural } from "@/lib/formats/numbers";
import type { Change, RecordChange } from "@/lib/platform/audit";
import { isRecorded } from "@/lib/protocol/composition";
import type { CrewMember } from "@/lib/protocol/crew-member";
import { ROWS_AT_ONCE } from "@/lib/services/people/records";
import { followRoster } from "@/lib/services/sessions/follow-changes";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";

/** A new line of the roster, or one with what it was before. */
export interface Edit extends Partial<Pick<RosterEntry, "personId" | "statusReason">> {
  before?: RosterEntry;
  member: CrewMember;
}

export function changedFields(before: CrewMember, after: CrewMember): (keyof CrewMember)[] {
  return (Object.keys(after) as (keyof CrewMember)[]).filter((field) => !isEqual(before[field], after[field]));
}

export function isChange({ before, member, personId }: Edit): boolean {
  return !before || !isEqual(before.member, member) || (personId !== undefined && personId !== before.personId);
}

const isGiven = (value: unknown): boolean => isRecorded(value) && !isEqual(value, []);

/** The history holds codes and no person's id, by which a certifier could follow someone across campaigns. */
function describe({ before, member, personId }: Edit, id: string): RecordChange {
  const record = { type: "crew-member", id, name: member.subject };
  if (!before) return { record, after: pickBy(omit(member, ["subject"]), isGiven) };
  const fields = changedFields(before.member, member);
  const [was, is] = [pick(before.member, fields), pick(member, fields)];
  if (!personId || personId === before.personId) return { record, before: was, after: is };
  const [from, to] = before.personId ? ["linked", "linked to another entry of the pool"] : ["code only", "linked"];
  return { record, before: { ...was, identity: from }, after: { ...is, identity: to } };
}

/** Stores the edits that change anything, and describes them for the history. Null if there are none. */
export async function saveRoster(tx: Database, campaignId: string, all: Edit[]): Promise<Change | null> {
  const edits = all.filter(isChange);
  const ids: string[] = [];
  for (const some of chunk(edits, ROWS_AT_ONCE)) {
    const rows = some.map(({ before, member: { subject, ...details }, personId, statusReason }) => ({
      id: before?.id,
      campaignId,
      subject,
      details,
      personId: personId ?? before?.personId,
      statusReason: statusReason ?? before?.statusReason,
    }));
    const saved = await tx
      .insert(crewMembers)
      .values(rows)
      .onConflictDoUpdate({
        target: crewMembers.id,
        set: {
          subject: sql`excluded.subject`,
          details: sql`excluded.details`,
          personId: sql`excluded.person_id`,
          statusReason: sql`excluded.status_reason`,
          version: sql`${crewMembers.version} + 1`,
        },
      })
      .returning({ id: crewMembers.id });
    ids.push(...saved.map(({ id }) => id));
  }
  const cancelled = await followRoster(tx, edits);
  const changes = edits.map((edit, at) => describe(edit, ids[at]!));
  if (changes.length <= 1) return changes[0] ? { ...changes[0], also: cancelled } : null;
  const after = { name: plural(changes.length, "person", "people") };
  return { record: { type: "crew", id: campaignId }, after, also: [...changes, ...cancelled] };
}
