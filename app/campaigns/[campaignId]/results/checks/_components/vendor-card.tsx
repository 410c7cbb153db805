import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { Dialog } from "@/app/_components/ui/dialog";
import { Hash } from "@/app/_components/ui/hash";
import { plural } from "@/lib/formats/numbers";
import { VENDOR_FINDING } from "@/lib/protocol/third-party/stages";
import type { JustificationView } from "@/lib/services/findings/list-annotations";
import type { ImportView } from "@/lib/services/imports/list-imports";
import { JustificationNote } from "../../../findings/_components/justification";

interface VendorCardProps {
  campaignId: string;
  timeZone: string;
  files: ImportView[];
  relevance?: JustificationView;
  mayImport: boolean;
  mayRecord: boolean;
}

export function VendorCard({
  campaignId,
  timeZone,
  files,
  relevance,
  mayImport,
  mayRecord,
}: VendorCardProps): ReactNode {
  const { text = "", version = 0 } = relevance ?? {};
  const record = mayRecord && (
    <Dialog
      trigger={{ label: text ? "Edit relevance" : "Record relevance", size: "small" }}
      title="Why the vendor’s data are relevant"
      description="Say how you know that they come from the ToE’s sensor and algorithm, and from people and conditions like the crew’s."
    >
      <ServiceForm
        service="justifyFinding"
        defaultValues={{ campaignId, code: VENDOR_FINDING, text, version }}
        submitLabel="Save"
      >
        <TextAreaField
          name="text"
          label="Relevance"
          rows={6}
          hint="The report prints it. Importing another file of the vendor’s takes it back."
        />
      </ServiceForm>
    </Dialog>
  );
  const toImports = mayImport && (
    <ButtonLink href={`/campaigns/${campaignId}/imports`} size="small">
      Import the vendor’s data
    </ButtonLink>
  );
  return (
    <Card
      title="The vendor’s files"
      description="They never enter the crew’s rates, curves or groups."
      actions={files.length > 0 ? record : toImports}
    >
      <div className="flex flex-col gap-2">
        {files.length === 0 && <p className="text-slate-600">None has been imported.</p>}
        {files.map(({ id, name, rows, supplier, sha256 }) => (
          <p key={id} className="wrap-anywhere text-slate-600">
            <span className="font-medium text-slate-900">{name}</span> · {plural(rows, "row")} ·{" "}
            {supplier ? `supplied by ${supplier}` : "supplier not recorded"} · SHA-256 <Hash value={sha256} />
          </p>
        ))}
        {files.length > 0 && relevance?.text && <JustificationNote justification={relevance} timeZone={timeZone} />}
      </div>
    </Card>
  );
}
