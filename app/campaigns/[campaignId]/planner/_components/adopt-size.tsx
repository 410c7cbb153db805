import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { Badge } from "@/app/_components/ui/badge";
import { plural } from "@/lib/formats/numbers";
import type { Campaign } from "@/lib/services/campaigns/records";

interface AdoptSizeProps {
  campaign: Campaign;
  people: number;
  transactions: number;
  label?: string;
}

export function AdoptSize({
  campaign: { id, version, plan, frozenAt },
  people,
  transactions,
  label = "Adopt this size",
}: AdoptSizeProps): ReactNode {
  if (plan.people === people && plan.transactions === transactions) return <Badge tone="good">In the plan</Badge>;
  const values = { campaignId: id, version, plan: { ...plan, people, transactions } };
  // A form keeps the values that it opened with, so other figures need another form.
  const key = [version, people, transactions].join();
  if (!frozenAt) return <ServiceForm key={key} service="updatePlan" defaultValues={values} submitLabel={label} />;
  return (
    <FormDialog
      key={key}
      trigger={{ label, variant: "primary" }}
      title={`Amend the plan to ${plural(people, "person", "people")}?`}
      description={`Each subject gives ${plural(transactions, "transaction")}. Collection has begun, so the report will list this change.`}
      service="updatePlan"
      defaultValues={values}
    >
      <TextAreaField name="reason" label="Reason" />
    </FormDialog>
  );
}
