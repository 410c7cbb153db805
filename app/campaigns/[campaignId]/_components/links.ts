import type { LogField } from "@/lib/services/log/schemas";

/** More codes than this would make an address too long for a server to take. */
const MOST_LINKED = 100;

export function logHref(campaignId: string, chosen: Partial<Record<LogField, string[]>>): string {
  const pairs = Object.entries(chosen).flatMap(([field, values]) =>
    values.length > MOST_LINKED ? [] : values.map((value) => [`log.${field}`, value]),
  );
  return `/campaigns/${campaignId}/log?${new URLSearchParams(pairs)}#transactions`;
}

export function crewHref(campaignId: string, subjects: string[]): string {
  const pairs = subjects.length > MOST_LINKED ? [] : subjects.map((subject) => ["crew.subject", subject]);
  return `/campaigns/${campaignId}/crew?${new URLSearchParams(pairs)}`;
}
