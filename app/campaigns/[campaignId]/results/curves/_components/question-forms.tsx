"use client";

import { type ReactNode, useEffect } from "react";
import { useFormContext } from "react-hook-form";
import { Form } from "@/app/_components/form/form";
import { NumberField } from "@/app/_components/form/number-fields";
import { TextField } from "@/app/_components/form/text-fields";
import { Button } from "@/app/_components/ui/button";
import { questionSchema } from "@/lib/services/evaluations/schemas";
import { useQuestion } from "./use-question";

/** The address also changes by a pick on the curve and by going back. A new form would lose the focus. */
function FollowAddress({ name, value }: { name: string; value: unknown }): null {
  const { reset } = useFormContext();
  useEffect(() => reset({ [name]: value }), [reset, name, value]);
  return null;
}

export function ThresholdForm({ threshold }: { threshold: number | null }): ReactNode {
  const { ask, asking } = useQuestion();
  return (
    <Form
      schema={questionSchema.pick({ threshold: true })}
      defaultValues={{ threshold }}
      submitLabel="Try it"
      busy={asking}
      onSubmit={async (values) => {
        ask("threshold", String(values.threshold));
        return { next: values };
      }}
    >
      <FollowAddress name="threshold" value={threshold} />
      <NumberField name="threshold" label="Threshold to try" hint="Type one, or pick a point on the DET curve" />
    </Form>
  );
}

export function StopExploring(): ReactNode {
  const { ask, asking } = useQuestion();
  return (
    <Button size="small" busy={asking} onClick={() => ask("threshold", "")}>
      Clear
    </Button>
  );
}

export function TargetsForm({ targets }: { targets: string }): ReactNode {
  const { ask, asking } = useQuestion();
  return (
    <Form
      schema={questionSchema.pick({ targets: true })}
      defaultValues={{ targets }}
      submitLabel="Show these"
      busy={asking}
      onSubmit={async (values) => {
        ask("targets", values.targets.trim());
        return { next: values };
      }}
    >
      <FollowAddress name="targets" value={targets} />
      <TextField name="targets" label="Other target FMRs" hint="Such as 0.2% 1:50000. Empty: the usual ones" />
    </Form>
  );
}
