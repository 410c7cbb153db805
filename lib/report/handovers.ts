import type { Issue } from "@/lib/protocol/particulars";

/** A doubt that stands belongs on the cover, and one that was settled under Traceability. */
export function describeHandovers(issue: Issue | null, which: "confirmed" | "unconfirmed"): string[] {
  return (issue?.handovers ?? [])
    .filter(({ confirmedBy }) => (confirmedBy === null) === (which === "unconfirmed"))
    .map(
      ({ account, madeBy, date, confirmedBy }) =>
        `On ${date}, ${madeBy} made a link that gave access to ${account}'s account. ` +
        `${confirmedBy ?? "Nobody"} has confirmed that ${account} holds it.`,
    );
}
