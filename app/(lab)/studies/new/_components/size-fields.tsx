import { type ReactNode, useId, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { CheckboxGroupField } from "@/app/_components/form/checkbox-group-field";
import { Select } from "@/app/_components/form/choice-fields";
import { Field } from "@/app/_components/form/field";
import { FieldRow } from "@/app/_components/form/form-layout";
import { NumberField, RateField } from "@/app/_components/form/number-fields";
import { Alert } from "@/app/_components/ui/alert";
import { plural } from "@/lib/formats/numbers";
import { planStudySchema } from "@/lib/services/studies/schemas";
import { SIZES } from "@/lib/whitebox/study/sizes";
import { useAnswer } from "./use-answer";

function Workload(): ReactNode {
  const { data: input } = planStudySchema.safeParse(useWatch());
  const { outcome, stale } = useAnswer("planStudy", input ?? null);
  if (!input)
    return (
      <Alert
        tone="neutral"
        title="The comparisons are counted once the size, the amounts and the files are complete."
      />
    );
  if (!outcome) return <Alert tone="neutral" title="Counting the comparisons…" />;
  if (outcome.error) return <Alert tone="bad" title={outcome.error.message} />;
  return (
    <div aria-busy={stale}>
      <Alert title={`${plural(outcome.result.comparisons, "comparison")} for each matcher`}>
        <details className="text-[13px]/5">
          <summary className="w-fit cursor-pointer">
            {plural(outcome.result.notes.length, "limit")} of this study, which its report will state
          </summary>
          <ul className="mt-1 list-disc space-y-0.5 pl-4">
            {outcome.result.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </details>
      </Alert>
    </div>
  );
}

export function SizeFields(): ReactNode {
  const { setValue, clearErrors } = useFormContext();
  const [size, setSize] = useState("quick");
  const id = useId();

  function choose(name: string): void {
    setSize(name);
    if (name !== "quick" && name !== "paper") return;
    for (const part of ["uncertainty", "accuracy"] as const) {
      setValue(`design.${part}`, { ...SIZES[name][part] });
      clearErrors(`design.${part}`);
    }
  }

  return (
    <>
      <FieldRow>
        <Field id={id} label="Size">
          <Select id={id} value={size} onChange={({ target }) => choose(target.value)}>
            <option value="quick">Quick</option>
            <option value="paper">The paper’s</option>
            <option value="custom">Custom</option>
          </Select>
        </Field>
        <NumberField name="design.seed" label="Seed" />
      </FieldRow>
      <div hidden={size !== "custom"} className="flex flex-col gap-4">
        <FieldRow>
          <NumberField name="design.uncertainty.templates" label="Templates" hint="For the uncertainty" />
          <NumberField name="design.uncertainty.draws" label="Draws" hint="Of each perturbation, for each template" />
        </FieldRow>
        <FieldRow>
          <NumberField name="design.accuracy.genuine" label="Genuine scores" hint="At each level" />
          <NumberField name="design.accuracy.impostor" label="Impostor scores" hint="At each level" />
          <RateField name="design.accuracy.far" label="FAR" />
        </FieldRow>
      </div>
      <CheckboxGroupField
        name="experiments"
        label="Experiments"
        choices={[
          { value: "uncertainty", label: "Uncertainty" },
          { value: "accuracy", label: "Accuracy" },
        ]}
        hint="Uncertainty is the spread of scores at realistic amounts. Accuracy is the true accept rate at rising levels."
      />
      <Workload />
    </>
  );
}
