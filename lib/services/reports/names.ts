import { difference, flattenObject, mapValues, memoize, uniq } from "es-toolkit";
import type { Database } from "@/db/types";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { type Actor, can } from "@/lib/platform/permissions";
import { NameFinder } from "@/lib/protocol/name-finder";
import type { Identity } from "@/lib/protocol/person";
import { loadRoster } from "@/lib/services/crew/records";
import { loadPool } from "@/lib/services/people/records";

export async function loadCrewIdentities(db: Database, campaignId: string): Promise<Identity[]> {
  const codes = new Map((await loadRoster(db, campaignId)).map(({ personId, member }) => [personId, member.subject]));
  const crew = (await loadPool(db)).filter(({ id }) => codes.has(id));
  // A code such as P017 that was entered for want of a name is none.
  const isCode = (id: string, name: string): boolean => name === codes.get(id) && /\d/.test(name);
  return crew
    .map(({ id, name, email, phone }) => ({ name: isCode(id, name) ? "" : name, email, phone }))
    .filter(({ name, email, phone }) => name || email || phone);
}

export async function loadNameFinder(db: Database, campaignId: string): Promise<NameFinder> {
  return new NameFinder(await loadCrewIdentities(db, campaignId));
}

/** For text that goes into the history. */
export async function refuseWholeName(db: Database, campaignId: string, field: string, text: string): Promise<void> {
  if ((await loadNameFinder(db, campaignId)).redact(text) !== text)
    throw invalidField(field, "Leave out the crew's names and contacts, because the history cannot be erased");
}

/** `by` is a member of staff, who may be in the crew too, and Europe/Sofia is nobody. */
const NEVER_SUBJECTS = ["by", "timeZone"];

/** A copy without names, and the paths at which there were any. */
export function redactNames<Value>(value: Value, finder: NameFinder): { redacted: Value; paths: string[][] } {
  const paths: string[][] = [];
  const redactText = memoize((text: string) => finder.redact(text));
  function redact(node: unknown, path: string[]): unknown {
    if (typeof node === "string" && !NEVER_SUBJECTS.includes(path.at(-1)!)) {
      if (redactText(node) !== node) paths.push(path);
      return redactText(node);
    }
    if (Array.isArray(node)) return node.map((item, at) => redact(item, [...path, String(at)]));
    if (typeof node !== "object" || node === null) return node;
    return mapValues(node as Record<string, unknown>, (child, key) => redact(child, [...path, key]));
  }
  return { redacted: redact(value, []) as Value, paths };
}

/**
 * Refuses a whole name at its field, and warns of part of one until `notAName` is set.
 * `texts` has the shape of the service's input. A word that `before` has already passed.
 */
export async function refuseNames(
  db: Database,
  { campaignId, notAName }: { campaignId: string; notAName: boolean },
  texts: object,
  before: object = {},
): Promise<void> {
  const finder = await loadNameFinder(db, campaignId);
  const { paths } = redactNames(texts, finder);
  if (paths.length > 0) {
    const message = "This holds a crew member's name or contact. Use their code, because it could never be erased";
    throw new ServiceError("invalid", message, Object.fromEntries(paths.map((path) => [path.join("."), message])));
  }
  const suspectsIn = (value: object): string[] => finder.suspects(Object.values(flattenObject(value)).join("\n"));
  const words = uniq(difference(suspectsIn(texts), suspectsIn(before)));
  if (words.length > 0 && !notAName)
    throw invalidField("notAName", `Part of a crew member's name stands here: ${words.join(", ")}. Use their code.`);
}

/** For the review's own remarks. A refusal would tell someone who may not know it that a person is in the crew. */
export async function refuseKnownNames(
  db: Database,
  actor: Actor,
  input: { campaignId: string; notAName: boolean },
  texts: object,
): Promise<void> {
  if (can(actor, "campaign.read-identities")) await refuseNames(db, input, texts);
}
