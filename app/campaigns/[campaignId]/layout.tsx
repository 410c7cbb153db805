import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { AppShell } from "@/app/_components/shell/app-shell";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { CAMPAIGN_PAGES, type CampaignPageProps } from "./campaign-pages";

export default async function CampaignLayout({
  params,
  children,
}: CampaignPageProps & { children: ReactNode }): Promise<ReactNode> {
  const { id, plan } = await read(getCampaign, await params);
  const pages = CAMPAIGN_PAGES.map((page) => ({ ...page, href: `/campaigns/${id}/${page.href}` }));
  return <AppShell campaign={{ name: plan.name, pages }}>{children}</AppShell>;
}
