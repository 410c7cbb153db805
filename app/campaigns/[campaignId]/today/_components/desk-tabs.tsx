import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
import { Tabs } from "@/app/_components/ui/tabs";
import { can, type Permission } from "@/lib/platform/permissions";

const TABS = [
  { label: "Sessions", path: "", permission: "campaign.read" },
  { label: "Call list", path: "/calls", permission: "campaign.read-identities" },
  { label: "Incentives", path: "/incentives", permission: "campaign.run-sessions" },
  { label: "Incidents", path: "/incidents", permission: "campaign.read" },
] as const satisfies { label: string; path: string; permission: Permission }[];

interface DeskTabsProps {
  campaignId: string;
  current: (typeof TABS)[number]["label"];
}

export async function DeskTabs({ campaignId, current }: DeskTabsProps): Promise<ReactNode> {
  const actor = await viewer();
  const tabs = TABS.filter(({ permission }) => can(actor, permission));
  return <Tabs label="The day’s work" base={`/campaigns/${campaignId}/today`} tabs={tabs} current={current} />;
}
