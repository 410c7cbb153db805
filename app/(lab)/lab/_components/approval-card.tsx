import type { ReactNode } from "react";
import { ReasonDialog } from "@/app/_components/form/form-dialog";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";

const CONSEQUENCE =
  "A report says so if its author approved it, or if nobody confirmed who holds a reset account. A scheme may refuse it.";

export function ApprovalCard({ allowed, maySet }: { allowed: boolean; maySet: boolean }): ReactNode {
  const label = allowed ? "Require a second person" : "Let authors approve";
  return (
    <Card
      title="Approval of reports"
      description="A lab of one person may do without a second reader. Only an administrator can set this."
      actions={
        maySet && (
          <ReasonDialog
            trigger={{ label }}
            title={`${label}?`}
            description={allowed ? "Reports that have been issued stay as they are." : CONSEQUENCE}
            service="setSelfApproval"
            defaultValues={{ allowSelfApproval: !allowed }}
          />
        )
      }
    >
      {allowed ? (
        <Alert tone="warning" title="An author may approve their own report.">
          {CONSEQUENCE}
        </Alert>
      ) : (
        <Alert tone="good" title="A report needs the approval of someone who did not write it." />
      )}
    </Card>
  );
}
