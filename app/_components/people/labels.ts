import { upperFirst } from "es-toolkit";
import type { CrewMember } from "@/lib/protocol/crew-member";
import type { Identity } from "@/lib/protocol/person";

export const STATUS_LABELS: Record<CrewMember["status"], string> = {
  active: "Active",
  reserve: "Reserve",
  "dropped-out": "Dropped out",
  withdrawn: "Withdrawn",
};

export const contactsOf = ({ email, phone }: Identity): string => [email, phone].filter(Boolean).join(" · ");

/** A recorded value in words, or null. */
export function worded(value: string | number | boolean | null): string | number | null {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "string" ? upperFirst(value) || null : value;
}

export const memberHref = (campaignId: string, subject: string, page = ""): string =>
  `/campaigns/${campaignId}/crew/member${page}?${new URLSearchParams({ code: subject })}`;
