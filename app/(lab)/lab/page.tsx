import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getLabSettings } from "@/lib/services/lab/get-lab-settings";
import { getPublicKey } from "@/lib/services/lab/get-public-key";
import { LAB_RECORD } from "@/lib/services/lab/records";
import { ApprovalCard } from "./_components/approval-card";
import { IdentityForm, IdentitySummary } from "./_components/identity-card";

export default async function LabPage(): Promise<ReactNode> {
  const actor = await viewer();
  const settings = await read(getLabSettings, {});
  const { fingerprint } = await read(getPublicKey, {});

  return (
    <PageFrame
      narrow
      title="Lab settings"
      description="Who issues the reports, and how they are numbered, approved and signed."
      actions={<RecordHistory {...LAB_RECORD} name="the lab’s settings" />}
    >
      {can(actor, "lab.edit-settings") ? <IdentityForm {...settings} /> : <IdentitySummary {...settings} />}
      <ApprovalCard allowed={settings.allowSelfApproval} maySet={can(actor, "lab.set-self-approval")} />
      <Card
        title="Signing key"
        description="It signs every evidence bundle. Give a scheme the public key, so that it can tell that a bundle is yours."
        actions={
          <ButtonLink download icon={Download} href="/api/public-key">
            Download public key
          </ButtonLink>
        }
      >
        <p className="text-[13px]/5 text-slate-600">Fingerprint (Ed25519, SHA-256), as reports print it</p>
        <code className="font-mono text-[13px] wrap-anywhere select-all">{fingerprint}</code>
      </Card>
    </PageFrame>
  );
}
