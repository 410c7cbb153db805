import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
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
  return (
    <nav aria-label="The day’s work" className="-mt-2 flex gap-6 border-b">
      {TABS.filter(({ permission }) => can(actor, permission)).map(({ label, path }) => (
        <Link
          key={label}
          href={`/campaigns/${campaignId}/today${path}`}
          aria-current={label === current ? "page" : undefined}
          className={clsx(
            "-mb-px border-b-2 py-2.5 font-medium",
            label === current ? "border-accent text-accent" : "border-transparent text-slate-600 hover:text-slate-900",
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
