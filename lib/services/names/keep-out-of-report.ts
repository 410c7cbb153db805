import { difference, flattenObject, uniq } from "es-toolkit";
import type { Database } from "@/db/types";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { type Actor, can } from "@/lib/platform/permissions";
import { loadNameFinder } from "./load-names";
import { redactNames } from "./redact-names";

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
