import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { Alert } from "@/app/_components/ui/alert";
import type { HandoverView } from "@/lib/services/members/list-handovers";

export function HandoverAlert({ campaignId, handover }: { campaignId: string; handover: HandoverView }): ReactNode {
  const { userId, name, madeBy, version, obstacle } = handover;
  return (
    <Alert
      tone="warning"
      title={`Nobody has confirmed that ${name} holds their account`}
      action={
        !obstacle && (
          <FormDialog
            trigger={{ label: `Confirm ${name}` }}
            title={`Does ${name} hold this account?`}
            description={`Ask ${name}, in person or by phone, whether they chose its present password and can sign in. A report that relies on this gives your name.`}
            service="confirmHandover"
            defaultValues={{ campaignId, userId, version }}
          />
        )
      }
    >
      {madeBy} made its link, and could have used it. That holds up an approval by {name}, or by {madeBy} of what {name}{" "}
      wrote. {obstacle}
    </Alert>
  );
}
