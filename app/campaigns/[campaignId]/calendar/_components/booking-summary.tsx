import { sumBy } from "es-toolkit";
import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import { plural } from "@/lib/formats/numbers";
import { dayOf } from "@/lib/protocol/scheduling/wording";
import type { BookingState } from "@/lib/services/calendar/get-booking-state";

interface BookingSummaryProps {
  campaignId: string;
  timeZone: string;
  state: BookingState;
  mayBook: boolean;
}

/** The calendar's answer: whether everyone is booked, and until when. */
export function BookingSummary({
  campaignId,
  timeZone,
  state: { people, coming, batch },
  mayBook,
}: BookingSummaryProps): ReactNode {
  if (people.length === 0) {
    return (
      <Alert
        title="Nobody can be booked yet"
        action={<ButtonLink href={`/campaigns/${campaignId}/crew`}>Go to the crew</ButtonLink>}
      >
        The crew has no active member.
      </Alert>
    );
  }
  const waiting = people.filter(({ count }) => count > 0);
  const visits = sumBy(waiting, ({ count }) => count);
  return (
    <Alert
      tone={visits === 0 ? "good" : "info"}
      title={
        visits === 0
          ? "Every visit is booked or done"
          : `${plural(visits, "visit")} still to book, for ${plural(waiting.length, "person", "people")}`
      }
      action={
        mayBook &&
        batch && (
          <FormDialog
            trigger={{ label: "Undo schedule", size: "small" }}
            title="Undo the latest schedule?"
            description={`This cancels its ${plural(batch.count, "coming session")}. Sessions that were booked by hand stay, and so do those that have begun.`}
            service="undoSchedule"
            defaultValues={{ campaignId, batchId: batch.id }}
          />
        )
      }
    >
      {coming
        ? `${plural(coming.count, "session")} to come, the last on ${dayOf(coming.last, timeZone)}.`
        : visits > 0 && mayBook && "“Schedule everyone” books them all at once, and shows a preview first."}{" "}
      {coming && visits > 0 && (
        <Link
          href={`/campaigns/${campaignId}/visits?visits.standing=Visits+to+book&visits.standing=Needs+attention`}
          className="link underline"
        >
          See who is missing a visit
        </Link>
      )}
    </Alert>
  );
}
