"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import type { FieldValues } from "react-hook-form";
import { Form, type Submission } from "@/app/_components/form/form";
import { NumberField, RateField, ShareField } from "@/app/_components/form/number-fields";
import type { Plan } from "@/lib/protocol/plan";
import { type Assumptions, assumptionsSchema } from "@/lib/protocol/planner/assumptions";

export function AssumptionsForm({ assumptions, plan }: { assumptions: Assumptions; plan: Plan }): ReactNode {
  const router = useRouter();
  const [loading, startLoading] = useTransition();

  async function show(values: FieldValues): Promise<Submission> {
    const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== null));
    startLoading(() => router.push(`?${query}`, { scroll: false }));
    return { next: values };
  }
  const rate = { hint: "Empty: half the claim" };
  return (
    <Form
      schema={assumptionsSchema}
      defaultValues={assumptions}
      submitLabel="Work it out"
      busy={loading}
      onSubmit={show}
    >
      <div className="grid grid-cols-2 gap-4">
        {plan.claims.far !== null && <RateField name="far" label="Expected FAR" {...rate} />}
        {plan.claims.frr !== null && <RateField name="frr" label="Expected FRR" {...rate} />}
        <ShareField name="dropOut" label="Drop-outs" hint="Of those recruited" />
        <ShareField name="fte" label="Failures to enrol" hint="Of the rest" />
        <ShareField name="chance" label="Wanted chance" />
        <NumberField
          name="transactions"
          label="Transactions"
          hint={`Of each subject. Empty: the plan’s ${plan.transactions}. Up to ${plan.profile.transactionCap} count.`}
        />
      </div>
    </Form>
  );
}
