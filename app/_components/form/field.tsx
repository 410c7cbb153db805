import { CircleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { type ControllerRenderProps, useController } from "react-hook-form";

export interface FieldProps {
  /** The value's path in the service's input, such as `plan.claims.far`. */
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
}

export interface Choice<Value = string> {
  value: Value;
  label: string;
  hint?: string;
}

interface BoundField {
  field: ControllerRenderProps;
  error: string | undefined;
  /** Ties the control to its label, hint and error. */
  aria: { id: string; "aria-invalid": boolean; "aria-describedby": string };
}

/** `blank` is the value of a field that the form gives no default. */
export function useField(name: string, blank?: string | boolean): BoundField {
  const id = useId();
  const { field, fieldState } = useController({ name, defaultValue: blank });
  const aria = { id, "aria-invalid": fieldState.invalid, "aria-describedby": `${id}-notes` };
  return { field, error: fieldState.error?.message, aria };
}

/** The error takes the hint's place, so that the form does not jump. */
export function FieldNotes({ id, hint, error }: { id: string; hint?: ReactNode; error?: string }): ReactNode {
  return (
    <div id={`${id}-notes`} className="mt-1.5 text-[13px]/5 text-slate-600 empty:hidden">
      {error ? (
        <p className="flex gap-1.5 text-red-700">
          <CircleAlert className="mt-0.5 size-4 shrink-0" />
          {error}
        </p>
      ) : (
        hint
      )}
    </div>
  );
}

export function Field({
  id,
  label,
  hint,
  optional,
  error,
  children,
}: Omit<FieldProps, "name"> & { id: string; error?: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <div className="mb-1.5 flex items-baseline justify-between gap-2">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-xs text-slate-500">Optional</span>}
      </div>
      {children}
      <FieldNotes id={id} hint={hint} error={error} />
    </div>
  );
}
