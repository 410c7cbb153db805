import type { Permission } from "./permissions";

const READ = ["campaign.read"] as const;

/** What a token can be given. No scope holds a permission over accounts, tokens, plans or the approval of a report. */
export const TOKEN_SCOPES = {
  "campaigns:read": { label: "Read campaigns and plans", permissions: ["lab.list-campaigns", ...READ] },
  "crew:read": { label: "Read the crew, by code", permissions: READ },
  "crew:write": { label: "Add and change crew", permissions: ["campaign.manage-crew"] },
  "crew:names": { label: "Crew’s names and contacts", permissions: ["campaign.read-identities"] },
  "sessions:read": { label: "Read sessions", permissions: READ },
  "sessions:write": {
    label: "Book and run sessions",
    permissions: ["campaign.book", "campaign.run-sessions", "campaign.manage-calendar"],
  },
  "transactions:read": { label: "Read transactions", permissions: READ },
  "transactions:write": { label: "Post attempts", permissions: ["campaign.import"] },
  "imports:read": { label: "List imports", permissions: READ },
  "imports:write": { label: "Import and withdraw files", permissions: ["lab.upload", "campaign.import", ...READ] },
  "results:read": { label: "Read results and findings", permissions: READ },
  "reports:read": { label: "Download reports", permissions: ["campaign.export-report", ...READ] },
} as const satisfies Record<string, { label: string; permissions: readonly Permission[] }>;

export type TokenScope = keyof typeof TOKEN_SCOPES;
export const TOKEN_SCOPE_NAMES = Object.keys(TOKEN_SCOPES) as TokenScope[];

/** The token through which a user acts. It only ever narrows what they may do. */
export interface TokenGrant {
  id: string;
  name: string;
  scopes: TokenScope[];
  campaignId: string | null;
}

export function grants({ scopes }: TokenGrant, permission: Permission): boolean {
  return scopes.some((scope) => (TOKEN_SCOPES[scope].permissions as readonly Permission[]).includes(permission));
}
