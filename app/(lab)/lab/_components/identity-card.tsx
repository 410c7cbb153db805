import type { ReactNode } from "react";
import { FormSection } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import type { LabSettings } from "@/lib/services/lab/records";
import { LogoField } from "./logo-field";
import { LogoImage } from "./logo-image";

export function IdentityForm({ version, lab, reportPrefix }: LabSettings): ReactNode {
  return (
    <Card>
      <ServiceForm
        long
        service="updateLab"
        defaultValues={{ version, lab, reportPrefix }}
        submitLabel="Save"
        savedMessage="Saved"
      >
        <FormSection title="Identity" description="Reports print it. One that has been issued stays as it is.">
          <TextField name="lab.name" label="Name" />
          <TextAreaField name="lab.address" label="Address" />
          <TextAreaField
            name="lab.accreditation"
            label="Accreditation"
            optional
            rows={2}
            hint="Such as the accreditation body and the lab’s number."
          />
          <LogoField name="lab.logo" />
        </FormSection>
        <FormSection title="Report numbers" description="A report gets its number when it is approved.">
          <TextField name="reportPrefix" label="Prefix" hint="Letters and digits, such as TR or ACME-BIO." />
        </FormSection>
      </ServiceForm>
    </Card>
  );
}

export function IdentitySummary({ lab, reportPrefix }: LabSettings): ReactNode {
  const text = (value: string): ReactNode => <span className="whitespace-pre-line">{value || "Not recorded"}</span>;
  return (
    <Card title="Identity" description="Reports print it. A lab manager can change it.">
      <DefinitionList
        items={[
          ["Name", text(lab.name)],
          ["Address", text(lab.address)],
          ["Accreditation", text(lab.accreditation)],
          ["Logo", <LogoImage key="logo" logo={lab.logo} />],
          ["Prefix of report numbers", reportPrefix],
        ]}
      />
    </Card>
  );
}
