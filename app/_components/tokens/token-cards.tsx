import type { ReactNode } from "react";
import { can } from "@/lib/platform/permissions";
import { TOKEN_SCOPE_NAMES, TOKEN_SCOPES } from "@/lib/platform/token-scopes";
import { listCampaigns } from "@/lib/services/campaigns/list-campaigns";
import { listAllTokens, listOwnTokens } from "@/lib/services/tokens/list-tokens";
import { read, viewer } from "../services/read";
import { Card } from "../ui/card";
import { OwnTokens } from "./own-tokens";
import { TokensTable } from "./tokens-table";

export async function OwnTokensCard(): Promise<ReactNode> {
  const user = await viewer();
  const usable = TOKEN_SCOPE_NAMES.filter((scope) => can(user, TOKEN_SCOPES[scope].permissions[0]));
  return (
    <OwnTokens
      tokens={await read(listOwnTokens, {})}
      campaigns={(await read(listCampaigns, {})).map(({ id, plan }) => ({ value: id, label: plan.name }))}
      scopes={usable.map((value) => ({ value, label: TOKEN_SCOPES[value].label, hint: value }))}
    />
  );
}

export async function AllTokensCard(): Promise<ReactNode> {
  return (
    <Card flush title="API tokens" description="Everyone’s. Each user makes their own on their account’s page.">
      <TokensTable withOwners tokens={await read(listAllTokens, {})} empty="Nobody has made one." />
    </Card>
  );
}
