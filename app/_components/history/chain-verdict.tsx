import type { ComponentProps, ReactNode } from "react";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { ChainCheck } from "@/lib/services/audit/check-history";
import type { Outcome } from "../services/call-service";
import { Alert } from "../ui/alert";

const FAULTS: Record<NonNullable<ChainCheck["broken"]>["fault"], string> = {
  altered: "Its text does not give its hash, so it or the entry before it was altered outside Upperbound.",
  missing: "It has been removed outside Upperbound.",
  uncounted: "It lies outside the chain’s recorded length, so it was added, or the length changed, outside Upperbound.",
  rewritten: "Its hash is not the recorded head, so it or any entry before it may have been rewritten.",
};

/** What the page says of the chain, before and after a check. */
export function chainVerdict(
  outcome: Outcome<ChainCheck> | undefined,
  checking: boolean,
  entries: number,
): ComponentProps<typeof Alert> {
  if (!outcome) {
    const title = checking ? "Checking the chain…" : "The chain has not been checked on this visit.";
    return {
      title,
      children: `Each entry’s hash covers the one before. The check computes them again for ${plural(entries, "entry", "entries")}.`,
    };
  }
  if (outcome.error) {
    const { fields, message } = outcome.error;
    return {
      tone: "warning",
      title: "The chain could not be checked.",
      children: Object.values(fields).join(". ") || message,
    };
  }
  const { broken, length, head } = outcome.result;
  if (broken) {
    const children = `${FAULTS[broken.fault]} Tell your administrator, and do not rely on the history from there on.`;
    return { tone: "bad", title: `The chain is broken at entry ${formatCount(broken.at)}.`, children };
  }
  const children = (
    <>
      Its head is <code className="font-mono text-xs select-all">{head}</code>
    </>
  );
  return { tone: "good", title: `The chain is intact: ${plural(length, "entry", "entries")} checked.`, children };
}

export function HeadVerdict({
  check: { sought, length },
  at,
  hash,
}: {
  check: ChainCheck;
  at: number;
  hash: string;
}): ReactNode {
  const entry = `entry ${formatCount(at)}`;
  const explanations = {
    contained: `Everything up to ${entry} is as it was when this head was noted.`,
    different: `The hash of ${entry} is a different one. The head is mistyped or of another history, or this one was rewritten.`,
    "beyond-end": `It ends at entry ${formatCount(length)}, before ${entry}. The head is of another history, or this one was cut short.`,
    "beyond-break": `The chain breaks before it reaches ${entry}.`,
  };
  const contained = sought === "contained";
  return (
    <Alert
      tone={contained ? "good" : "bad"}
      title={`The history ${contained ? "contains" : "does not contain"} this audit head.`}
    >
      <p>{sought && explanations[sought]}</p>
      <code className="font-mono text-xs">{hash}</code>
    </Alert>
  );
}
