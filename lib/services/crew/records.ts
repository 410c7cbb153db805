import type { Database } from "@/db/types";
import { found, invalidField, ServiceError } from "@/lib/platform/errors";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";

export async function loadRoster(db: Database, campaignId: string): Promise<RosterEntry[]> {
  return (await loadDossiers(db, campaignId)).flatMap(({ entry }) => entry ?? []);
}

/** For a service's `current`: one member, with the roster around them. */
export async function loadEntry({
  tx,
  input,
}: {
  tx: Database;
  input: { campaignId: string; memberId: string };
}): Promise<RosterEntry & { roster: RosterEntry[] }> {
  const roster = await loadRoster(tx, input.campaignId);
  const entry = roster.find(({ id }) => id === input.memberId);
  return { ...found(entry, "The crew member"), roster };
}

/** The chosen members, provided that none has changed since they were chosen. */
export function chosenEntries(roster: RosterEntry[], chosen: { id: string; version: number }[]): RosterEntry[] {
  const byId = new Map(roster.map((entry) => [entry.id, entry]));
  const entries = chosen.map(({ id, version }) => {
    const entry = found(byId.get(id), "A crew member");
    if (entry.version === version) return entry;
    throw new ServiceError(
      "conflict",
      `Someone else changed ${entry.member.subject} after you opened this. Reload to see their change.`,
    );
  });
  return [...new Set(entries)];
}

export function codeOfPerson(roster: RosterEntry[], personId: string): string | undefined {
  return roster.find((entry) => entry.personId === personId)?.member.subject;
}

export function refuseTakenCode(roster: RosterEntry[], subject: string): void {
  if (roster.some(({ member }) => member.subject === subject))
    throw invalidField("member.subject", "Someone on the roster has this code");
}

export function refuseSecondCode(roster: RosterEntry[], personId: string): void {
  const code = codeOfPerson(roster, personId);
  if (code) throw new ServiceError("conflict", `This person is already on the roster, as ${code}.`);
}
