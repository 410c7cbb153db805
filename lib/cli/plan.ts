import { InputError } from "@/lib/formats/input-error";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { byBothRules, type CrewSizes, farCrewSize, frrCrewSize } from "@/lib/stats/crew-size";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { columns, print } from "./output";

interface PlanOptions {
  far?: number;
  frr?: number;
  transactions: number;
  instances: number;
  json?: boolean;
}

export function planCommand({ far, frr, transactions, instances, json }: PlanOptions): void {
  if (far === undefined && frr === undefined)
    throw new InputError("Give a rate to plan for, with --far, --frr or both.");
  if (Math.min(far ?? 1, frr ?? 1) < 1e-12) throw new InputError("No test can show a rate below 1:1,000,000,000,000.");
  const cap = DEFAULT_METHOD.independentTransactions;
  const sizes = {
    transactions,
    instances,
    far: far === undefined ? undefined : byBothRules(far, (trials) => farCrewSize(trials, instances)),
    frr:
      frr === undefined ? undefined : byBothRules(frr, (trials) => frrCrewSize(trials, transactions, instances, cap)),
    note:
      transactions > cap
        ? `Only ${cap} mated transactions of a subject are independent (5.2.2.1), so recruit the people shown.`
        : undefined,
  };

  const table = (title: string, { ruleOfThree, ruleOfThirty }: CrewSizes): string[] => {
    const rows = Object.entries({ "Rule of 3": ruleOfThree, "Rule of 30": ruleOfThirty }).map(([rule, size]) => [
      rule,
      ...[size.trials, size.subjects, size.people].map(formatCount),
    ]);
    const header = ["", "Trials", "Subjects", `People, with ${plural(instances, "instance")} each`];
    return [title, ...columns([header, ...rows].map((row) => row.slice(0, instances > 1 || sizes.note ? 4 : 3))), ""];
  };
  print(sizes, json, ({ far, frr, note }) => [
    ...(far ? table(`FAR ${formatClaim(far.target)}, by full cross-comparison`, far) : []),
    ...(frr ? table(`FRR ${formatClaim(frr.target)}, with ${plural(transactions, "transaction")} a subject`, frr) : []),
    ...(note ? [note] : []),
    "The Rule of 3 holds only if no error occurs. Recruit more, to allow for drop-outs and failures to enrol.",
  ]);
}
