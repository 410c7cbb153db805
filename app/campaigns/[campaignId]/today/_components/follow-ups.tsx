import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { plural } from "@/lib/formats/numbers";
import type { DayVisit } from "@/lib/services/visits/get-day";
import { calendarHref, scheduleHref } from "../../calendar/_components/address";

/** An offer for each no-show and late visit that has not been put right. */
export function FollowUps({ campaignId, visits }: { campaignId: string; visits: DayVisit[] }): ReactNode {
  return visits.map(({ id, subject, followUp }) => {
    if (!followUp) return null;
    const { cause, later } = followUp;
    const title =
      cause === "no-show"
        ? `${subject} did not come, and has ${later > 0 ? plural(later, "later session") : "no new booking"}`
        : `${subject}’s visit ended so late that their next one would break the gap`;
    const href =
      later > 0 ? scheduleHref(campaignId, { subject, move: "1" }) : calendarHref(campaignId, { book: subject });
    const action = (
      <ButtonLink href={href} size="small">
        {later > 0 ? "Move later sessions" : "Book again"}
        <span className="sr-only">: {subject}</span>
      </ButtonLink>
    );
    return <Alert key={id} tone="warning" title={title} action={action} />;
  });
}
