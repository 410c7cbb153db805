import type { ReactNode } from "react";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { ChainCheck } from "@/lib/services/audit/check-history";
import { Alert } from "../ui/alert";

const FAULTS: Record<NonNullable<ChainCheck["broken"]>["fault"], string> = {
  altered: "Its text does not give its hash, so it or the entry before it was altered outside Upperbound.",
  missing: "It has been removed outside Upperbound.",
  uncounted: "It lies outside the chain’s recorded length, so it was added, or the length changed, outside Upperbound.",
  rewritten: "Its hash is not the recorded head, so it or any entry before it may have been rewritten.",
};

export function ChainVerdict({
  check: { broken, length, head },
  action,
}: {
  check: ChainCheck;
  action: ReactNode;
}): ReactNode {
  return broken ? (
    <Alert tone="bad" title={`The chain is broken at entry ${formatCount(broken.at)}.`} action={action}>
      {FAULTS[broken.fault]} Tell your administrator, and do not rely on the history from there on.
    </Alert>
  ) : (
    <Alert tone="good" title={`The chain is intact: ${plural(length, "entry", "entries")} checked.`} action={action}>
      Its head is <code className="font-mono text-xs select-all">{head}</code>
    </Alert>
  );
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
    different: `The hash of ${entry} is another. The head is mistyped or of another history, or this one was rewritten.`,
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
