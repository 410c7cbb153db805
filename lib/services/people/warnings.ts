import { ServiceError } from "@/lib/platform/errors";

type Override = "despiteDuplicate" | "despiteQuotas";

/** Refuses with every warning that the input has not overridden. Each is the message of its override's field. */
export function heedWarnings<Name extends Override>(
  input: Record<NoInfer<Name>, boolean>,
  warnings: Record<Name, string | null>,
): void {
  const open = Object.entries<string | null>(warnings).flatMap(([name, warning]): [string, string][] =>
    warning && !input[name as Name] ? [[name, warning]] : [],
  );
  if (open.length > 0)
    throw new ServiceError("invalid", open.map(([, warning]) => warning).join(" "), Object.fromEntries(open));
}
