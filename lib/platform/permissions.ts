import { grants, type TokenGrant } from "./token-scopes";

export const ROLES = ["administrator", "lab-manager", "evaluator", "certifier"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  administrator: "Administrator",
  "lab-manager": "Lab manager",
  evaluator: "Evaluator",
  certifier: "Certifier",
};

/** Whoever is signed in. */
export interface Actor {
  id: string;
  name: string;
  email: string;
  role: Role;
  /** Set for a request to the API. */
  token?: TokenGrant;
}

/** Who may do what, besides administrators, who may do everything. `campaign.…` and `study.…` also need membership. */
const PERMISSIONS = {
  "lab.use": ["lab-manager", "evaluator", "certifier"],
  "lab.list-campaigns": ["lab-manager", "evaluator", "certifier"],
  "lab.set-up-second-factor": ["lab-manager", "evaluator", "certifier"],
  "lab.list-users": ["lab-manager"],
  "lab.manage-users": [],
  "lab.create-campaign": ["lab-manager"],
  "lab.manage-people": ["lab-manager"],
  "lab.edit-profiles": ["lab-manager"],
  "lab.edit-mappings": ["lab-manager", "evaluator"],
  "lab.edit-settings": ["lab-manager"],
  "lab.set-self-approval": [],
  "lab.back-up": [],
  "lab.upload": ["lab-manager", "evaluator"],
  "lab.create-study": ["lab-manager", "evaluator"],
  "study.read": ["lab-manager", "evaluator", "certifier"],
  "study.run": ["lab-manager", "evaluator"],
  "campaign.read": ["lab-manager", "evaluator", "certifier"],
  "campaign.edit-plan": ["lab-manager"],
  "campaign.edit-devices": ["lab-manager", "evaluator"],
  "campaign.manage-members": ["lab-manager"],
  "campaign.manage-crew": ["lab-manager"],
  "campaign.prepare-crew": ["lab-manager", "evaluator"],
  "campaign.read-identities": ["lab-manager", "evaluator"],
  "campaign.import": ["lab-manager", "evaluator"],
  "campaign.book": ["lab-manager", "evaluator"],
  "campaign.manage-calendar": ["lab-manager"],
  "campaign.run-sessions": ["lab-manager", "evaluator"],
  "campaign.annotate": ["lab-manager", "evaluator"],
  "campaign.write-report": ["lab-manager", "evaluator"],
  "campaign.approve-report": ["certifier"],
  "campaign.export-report": ["lab-manager", "evaluator", "certifier"],
} as const satisfies Record<`${"lab" | "study" | "campaign"}.${string}`, Role[]>;

export type Permission = keyof typeof PERMISSIONS;

/** Pages ask this to hide what would be refused. The service decides. */
export function can({ role, token }: Pick<Actor, "role" | "token">, permission: Permission): boolean {
  if (token && !grants(token, permission)) return false;
  return role === "administrator" || (PERMISSIONS[permission] as readonly Role[]).includes(role);
}
