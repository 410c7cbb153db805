"use client";

import { omit } from "es-toolkit";
import type { ReactNode } from "react";
import { FormSection } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";
import { memberHref } from "@/app/_components/people/labels";
import { codeSchema } from "@/lib/protocol/text";
import type { CrewView } from "@/lib/services/crew/list-crew";
import type { FormContext } from "./form-context";
import { MemberFields } from "./member-fields";

interface EditMemberFormProps {
  campaignId: string;
  entry: CrewView;
  context: FormContext;
}

export function EditMemberForm({ campaignId, entry, context }: EditMemberFormProps): ReactNode {
  return (
    <ServiceForm
      long
      service="updateCrewMember"
      defaultValues={{ campaignId, memberId: entry.id, version: entry.version, member: omit(entry.member, ["status"]) }}
      submitLabel="Save"
      redirectTo={(_, { member }) => memberHref(campaignId, codeSchema.parse(member.subject))}
    >
      {!entry.inEvidence && (
        <FormSection title="In this campaign" description="The code is fixed once the log or the scores name it.">
          <TextField name="member.subject" label="Code" />
        </FormSection>
      )}
      <MemberFields context={context} />
    </ServiceForm>
  );
}
