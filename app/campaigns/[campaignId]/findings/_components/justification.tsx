import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { Dialog } from "@/app/_components/ui/dialog";
import type { Finding } from "@/lib/protocol/evaluation";
import { signed } from "@/lib/report/zoned-time";
import type { JustificationView } from "@/lib/services/findings/list-annotations";

export function JustificationNote({
  justification,
  timeZone,
}: {
  justification: JustificationView;
  timeZone: string;
}): ReactNode {
  return (
    <div className="mt-1 rounded-lg bg-slate-50 px-3.5 py-2.5">
      <p className="text-xs text-slate-600">The lab’s justification · {signed(justification, timeZone)}</p>
      <p className="mt-1 whitespace-pre-line">{justification.text}</p>
    </div>
  );
}

interface JustifyDialogProps {
  campaignId: string;
  finding: Finding;
  justification?: JustificationView;
}

export function JustifyDialog({
  campaignId,
  finding: { code, title, message },
  justification,
}: JustifyDialogProps): ReactNode {
  const { text = "", version = 0 } = justification ?? {};
  const label = text ? "Edit justification" : "Justify";
  return (
    <Dialog trigger={{ label, size: "small", "aria-label": `${label}: ${title}` }} title={title} description={message}>
      <ServiceForm service="justifyFinding" defaultValues={{ campaignId, code, text, version }} submitLabel="Save">
        <TextAreaField
          name="text"
          label="Justification"
          rows={5}
          hint="The report prints it, so refer to people by their codes. Leave it blank to take it back. Saving voids a report that is in review."
        />
      </ServiceForm>
    </Dialog>
  );
}
