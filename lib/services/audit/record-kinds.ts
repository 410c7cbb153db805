import { can, type Actor, type Permission } from "@/lib/platform/permissions";

interface RecordKind {
  label: string;
  /** What it takes to see such a record on its own page, and therefore in the history. */
  needs?: Permission;
}

const CAMPAIGN_KINDS: Record<string, RecordKind> = {
  annex: { label: "White-box annex" },
  availability: { label: "Availability", needs: "campaign.book" },
  calendar: { label: "Calendar" },
  call: { label: "Call", needs: "campaign.read-identities" },
  campaign: { label: "Plan" },
  "clock-offset": { label: "Clock offset" },
  "crew-member": { label: "Crew member" },
  crew: { label: "Crew" },
  "device-unit": { label: "Device unit" },
  exclusion: { label: "Exclusion" },
  import: { label: "Import" },
  incentive: { label: "Payment", needs: "campaign.run-sessions" },
  incident: { label: "Incident" },
  job: { label: "Job" },
  justification: { label: "Justification" },
  member: { label: "Member of the team" },
  observation: { label: "Observation" },
  comment: { label: "Comment on the report" },
  narrative: { label: "Narrative" },
  submission: { label: "Submitted report" },
  "row-decision": { label: "Decision on log rows" },
  schedule: { label: "Schedule" },
  session: { label: "Session" },
  station: { label: "Station" },
  "station-entry": { label: "Attempt" },
  toe: { label: "Target of Evaluation" },
  upload: { label: "Previewed file" },
};

const LAB_KINDS: Record<string, RecordKind> = {
  backup: { label: "Backup", needs: "lab.back-up" },
  lab: { label: "Lab settings" },
  mapping: { label: "Mapping", needs: "lab.edit-mappings" },
  person: { label: "Person", needs: "lab.manage-people" },
  profile: { label: "Profile" },
  "sign-in": { label: "Sign-in", needs: "lab.manage-users" },
  study: { label: "Matcher study" },
  token: { label: "API token", needs: "lab.manage-users" },
  user: { label: "Account", needs: "lab.list-users" },
};

export const RECORD_KINDS = { ...CAMPAIGN_KINDS, ...LAB_KINDS };

export const kindLabel = (type: string): string => RECORD_KINDS[type]?.label ?? type;

/** The kinds of record in a campaign's chain or the lab's, by whether the actor may see them. */
export function kindsFor(actor: Actor, campaignId: string | undefined): { shown: string[]; hidden: string[] } {
  const kinds = Object.entries(campaignId ? CAMPAIGN_KINDS : LAB_KINDS);
  const hidden = kinds.flatMap(([type, { needs }]) => (needs && !can(actor, needs) ? type : []));
  return { shown: kinds.flatMap(([type]) => (hidden.includes(type) ? [] : type)), hidden };
}
