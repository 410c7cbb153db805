import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { NewCampaignForm } from "./_components/new-campaign-form";

export default async function NewCampaignPage(): Promise<ReactNode> {
  await viewer("lab.create-campaign");
  return (
    <PageFrame narrow title="New campaign" description="Fix the threshold and the claims before you look at any score.">
      <Card>
        <NewCampaignForm />
      </Card>
    </PageFrame>
  );
}
