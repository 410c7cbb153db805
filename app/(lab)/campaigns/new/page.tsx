import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import { listCampaigns } from "@/lib/services/campaigns/list-campaigns";
import { listProfiles } from "@/lib/services/profiles/list-profiles";
import { NewCampaignForm } from "./_components/new-campaign-form";
import { StartFrom } from "./_components/start-from";

interface NewCampaignPageProps {
  searchParams: Promise<{ copy?: string; profile?: string }>;
}

export default async function NewCampaignPage({ searchParams }: NewCampaignPageProps): Promise<ReactNode> {
  await viewer("lab.create-campaign");
  const { copy, profile: profileId = DEFAULT_PROFILE.id } = await searchParams;
  const campaigns = await read(listCampaigns, {});
  const profiles = (await read(listProfiles, {})).map(({ profile }) => profile);
  const source = copy ? (campaigns.find(({ id }) => id === copy) ?? notFound()) : undefined;
  const profile = profiles.find(({ id }) => id === profileId) ?? notFound();
  return (
    <PageFrame narrow title="New campaign" description="Fix the threshold and the claims before you look at any score.">
      {campaigns.length > 0 && (
        <Card>
          <StartFrom copy={copy} campaigns={campaigns.map(({ id, plan }) => ({ value: id, label: plan.name }))} />
        </Card>
      )}
      <Card>
        <NewCampaignForm
          key={copy ?? profileId}
          profiles={profiles}
          profile={profile}
          source={source && { id: source.id, plan: source.plan }}
        />
      </Card>
    </PageFrame>
  );
}
