import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { AppShell } from "@/app/_components/shell/app-shell";
import { Alert } from "@/app/_components/ui/alert";
import { SYNTHETIC_NOTICE } from "@/lib/report/labels";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { CAMPAIGN_PAGES, type CampaignPageProps } from "./campaign-pages";

export default async function CampaignLayout({
  params,
  children,
}: CampaignPageProps & { children: ReactNode }): Promise<ReactNode> {
  const { id, plan, synthetic, archived } = await read(getCampaign, await params);
  const pages = CAMPAIGN_PAGES.map((page) => ({ ...page, href: `/campaigns/${id}/${page.href}` }));
  return (
    <AppShell campaign={{ name: plan.name, archived, pages }}>
      {synthetic && (
        <div className="mb-6">
          <Alert title={SYNTHETIC_NOTICE} />
        </div>
      )}
      {children}
    </AppShell>
  );
}
