import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { ServiceForm } from "@/app/_components/form/service-form";
import { RecordHistory } from "@/app/_components/history/record-history";
import { viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { ProfileFields } from "../_components/profile-fields";
import { ProfileSummary } from "../_components/profile-summary";
import { readProfile } from "../_components/read-profile";

export default async function ProfilePage({ params }: { params: Promise<{ profileId: string }> }): Promise<ReactNode> {
  const { profileId } = await params;
  const { profile, version } = await readProfile(profileId);
  const actor = await viewer();
  const mayEdit = can(actor, "lab.edit-profiles");
  return (
    <PageFrame
      narrow
      title={profile.name}
      description={version === null ? "Shipped with Upperbound." : "The lab’s own. An edit changes no campaign."}
      actions={
        <>
          {version !== null && <RecordHistory type="profile" id={profileId} name={profile.name} />}
          {mayEdit && version !== null && (
            <FormDialog
              trigger={{ label: "Remove" }}
              title={`Remove ${profile.name}?`}
              description="Campaigns that started from it keep their copies."
              service="removeProfile"
              defaultValues={{ profileId, version }}
              redirectTo="/profiles"
            />
          )}
          {mayEdit && (
            <ButtonLink href={`/profiles/new?copy=${profileId}`} icon={Copy}>
              Copy and edit
            </ButtonLink>
          )}
          {can(actor, "lab.create-campaign") && (
            <ButtonLink href={`/campaigns/new?profile=${profileId}`} variant="primary">
              Start a campaign
            </ButtonLink>
          )}
        </>
      }
    >
      {mayEdit && version !== null ? (
        <Card>
          <ServiceForm
            long
            service="updateProfile"
            defaultValues={{ profileId, version, profile }}
            submitLabel="Save profile"
            savedMessage="Saved"
          >
            <ProfileFields />
          </ServiceForm>
        </Card>
      ) : (
        <ProfileSummary profile={profile} />
      )}
    </PageFrame>
  );
}
