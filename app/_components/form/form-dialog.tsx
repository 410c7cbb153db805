import type { ReactNode } from "react";
import type { ServiceName } from "../services/call-service";
import { Dialog, type DialogProps } from "../ui/dialog";
import { ServiceForm, type ServiceFormProps } from "./service-form";
import { TextAreaField } from "./text-fields";

type FormDialogProps<Name extends ServiceName> = Omit<DialogProps, "children"> &
  Omit<ServiceFormProps<Name>, "submitLabel"> & { submitLabel?: string };

/** A button that opens a service's form, which is sent with the button's words by default. Without fields it only confirms. */
export function FormDialog<Name extends ServiceName>({
  trigger,
  title,
  description,
  wide,
  ...form
}: FormDialogProps<Name>): ReactNode {
  return (
    <Dialog trigger={trigger} title={title} description={description} wide={wide}>
      <ServiceForm submitLabel={trigger.label} {...form} />
    </Dialog>
  );
}

/** Confirms an action whose service takes a `reason`. */
export function ReasonDialog<Name extends ServiceName>(props: Omit<FormDialogProps<Name>, "children">): ReactNode {
  return (
    <FormDialog {...props}>
      <TextAreaField name="reason" label="Reason" hint="It is kept in the history." />
    </FormDialog>
  );
}

/** A trigger in a table's row. A screen reader hears which row it acts on. */
export function rowTrigger(label: string, row: string): DialogProps["trigger"] {
  return { label, variant: "ghost", size: "small", "aria-label": `${label}: ${row}` };
}
