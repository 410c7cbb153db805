import type { CrewMember } from "../crew-member";

export type RosterCheck = (subject: string) => "unknown-subject" | "withdrawn" | undefined;

/** Says why a person's rows are left out, if they are. */
export function rosterCheck(crew: CrewMember[]): RosterCheck {
  const statuses = new Map(crew.map(({ subject, status }) => [subject, status]));
  return (subject) => {
    const status = statuses.get(subject);
    return status === undefined ? "unknown-subject" : status === "withdrawn" ? status : undefined;
  };
}
