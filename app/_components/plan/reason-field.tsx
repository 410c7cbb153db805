import type { ReactNode } from "react";
import { TextAreaField } from "../form/text-fields";

/** Shown before freezing too, since an import may freeze the plan while the form is open. */
export function ReasonField({ frozen }: { frozen: boolean }): ReactNode {
  return (
    <TextAreaField
      name="reason"
      label="Reason"
      rows={2}
      optional={!frozen}
      hint={
        frozen
          ? "Changing what is recorded is an amendment, which the report lists with this. Filling a gap in the ToE is not."
          : "Not needed until collection begins."
      }
    />
  );
}
