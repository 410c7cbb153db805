import { type ReactNode, useId, useState } from "react";
import { useWatch } from "react-hook-form";
import { Select } from "@/app/_components/form/choice-fields";
import { Field } from "@/app/_components/form/field";
import { Alert } from "@/app/_components/ui/alert";
import { Figure } from "@/app/_components/ui/figure";
import { previewPerturbationsSchema } from "@/lib/services/studies/schemas";
import { useAnswer } from "./use-answer";

export function PerturbationPreview({ levels }: { levels: string[] }): ReactNode {
  const id = useId();
  const [level, setLevel] = useState(0);
  const [design, model] = useWatch({ name: ["design", "model"] });
  const { data: input } = previewPerturbationsSchema.safeParse({ ...design, model, level: level || null });
  const { outcome, stale } = useAnswer("previewPerturbations", input ?? null);
  return (
    <>
      <div className="max-w-64">
        <Field id={id} label="Preview on a synthetic print">
          <Select id={id} value={level} onChange={({ target }) => setLevel(Number(target.value))}>
            {["Realistic amounts", ...levels].map((label, at) => (
              <option key={label} value={at}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {!input && (
        <Alert tone="neutral" title="The preview follows once the seed, every amount and the model are in order." />
      )}
      {input && outcome?.error && <Alert tone="bad" title={outcome.error.message} />}
      <div aria-busy={stale} className="grid items-start gap-6 empty:hidden md:grid-cols-2">
        {input && outcome?.result?.map(({ title, svg, caption }) => <Figure key={title} svg={svg} caption={caption} />)}
      </div>
    </>
  );
}
