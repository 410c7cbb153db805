import { type CrewMember, hasConsent } from "@/lib/protocol/crew-member";

export const PREPARATION_LABELS = {
  consentForm: "Consent form version",
  consentDate: "Consent date",
  shareWithVendor: "Data may go to the vendor",
  briefed: "Briefed",
  familiar: "Familiar with such devices",
  trained: "Trained on this device",
} as const;

/** What must still be recorded before they are tested. Nothing is asked of someone who withdrew. */
export function stillToRecord(member: CrewMember): string[] {
  const done = {
    age: member.age !== null,
    gender: member.gender,
    consent: hasConsent(member),
    briefing: member.briefed,
    familiarity: member.familiar,
  };
  return member.status === "withdrawn" ? [] : Object.entries(done).flatMap(([step, isDone]) => (isDone ? [] : step));
}
