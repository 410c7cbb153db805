import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import { ProfileFields } from "../_components/profile-fields";
import { readProfile } from "../_components/read-profile";

export default async function NewProfilePage({
  searchParams,
}: {
  searchParams: Promise<{ copy?: string }>;
}): Promise<ReactNode> {
  await viewer("lab.edit-profiles");
  const { profile } = await readProfile((await searchParams).copy ?? DEFAULT_PROFILE.id);
  const source = `Adapted by the lab from the profile ${profile.name}, whose source is: ${profile.source}`;
  return (
    <PageFrame narrow title="New profile" description={`It starts as a copy of ${profile.name}.`}>
      <Card>
        <ServiceForm
          key={profile.id}
          long
          service="createProfile"
          defaultValues={{ profile: { ...profile, name: "", source } }}
          submitLabel="Create profile"
          redirectTo="/profiles"
        >
          <ProfileFields />
        </ServiceForm>
      </Card>
    </PageFrame>
  );
}
