import { ArrowLeft } from "lucide-react";
import { createLoader } from "nuqs/server";
import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { read } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatCount, plural } from "@/lib/formats/numbers";
import { Day } from "@/lib/protocol/scheduling/day";
import { dayOf } from "@/lib/protocol/scheduling/wording";
import { getCalendar } from "@/lib/services/calendar/get-calendar";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { previewSchedule } from "@/lib/services/sessions/preview-schedule";
import type { CampaignPageProps } from "../../campaign-pages";
import { calendarHref, SCHEDULE_PARSERS } from "../_components/address";
import { DateInput } from "../_components/date-input";
import { SessionsTable, UnfitTable } from "./_components/preview-tables";
import { sessionsTable } from "./_components/session-columns";

const loadAddress = createLoader(SCHEDULE_PARSERS);

export default async function SchedulePage({
  params,
  searchParams,
}: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { subject, move, stranded, ...address } = await loadAddress(searchParams);
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const names = new Map((await read(getCalendar, { campaignId })).stations.map(({ id, name }) => [id, name]));
  const request = {
    campaignId,
    subjects: subject ? [subject] : null,
    release: move === "1",
    stranded: Boolean(stranded),
  };
  const { from, digest, bookings, unfit, released } = await read(previewSchedule, { ...request, from: address.from });
  const rows = bookings.map(({ stationId, end, ...booking }) => ({ ...booking, station: names.get(stationId)! }));
  const [first, last] = [bookings[0], bookings.at(-1)];
  const people = new Set(bookings.map((booking) => booking.subject)).size;
  const title = stranded
    ? "Rebook sessions"
    : request.release
      ? `Move ${subject ?? "everyone"}’s sessions`
      : `Schedule ${subject ?? "everyone"}`;

  return (
    <PageFrame
      title={title}
      description={`This is a preview. Nothing changes until you confirm it. Times are in ${timeZone}.`}
      actions={
        <ButtonLink href={calendarHref(campaignId)} icon={ArrowLeft}>
          Back to the calendar
        </ButtonLink>
      }
    >
      <Card
        title={last ? `The last of these visits is on ${dayOf(last.start, timeZone)}` : "There is nothing to book"}
        description={
          last
            ? "Every visit keeps the gap and the cap, the opening hours and the person’s availability."
            : unfit.length > 0
              ? "Nobody who needs a visit fits."
              : stranded
                ? "Every session can take place as booked."
                : "Every visit is booked or done."
        }
        actions={
          <label className="flex shrink-0 items-center gap-2 font-medium">
            Start on
            <DateInput name="from" label="Start on" date={from} />
          </label>
        }
      >
        <StatTiles
          stats={[
            {
              label: "Sessions to book",
              value: formatCount(bookings.length),
              detail: `For ${plural(people, "person", "people")}`,
            },
            { label: "First", value: first ? dayOf(first.start, timeZone) : "–" },
            { label: "Last", value: last ? dayOf(last.start, timeZone) : "–" },
            { label: "People who do not fit", value: formatCount(unfit.length) },
          ]}
        />
        {bookings.length + released > 0 && (
          <div className="mt-5 border-t pt-4">
            <ServiceForm
              key={digest}
              service="commitSchedule"
              defaultValues={{ ...request, from, digest }}
              submitLabel={last ? `Book ${plural(bookings.length, "session")}` : "Cancel them"}
              redirectTo={calendarHref(campaignId, { view: "week", date: first && Day.at(first.start, timeZone).date })}
            >
              {released > 0 && (
                <Alert
                  tone="warning"
                  title={`This replaces ${plural(released, "booked session")}, and cannot be undone.`}
                >
                  Tell the people concerned their new times.
                </Alert>
              )}
            </ServiceForm>
          </div>
        )}
      </Card>
      {unfit.length > 0 && (
        <Card
          flush
          title="Who does not fit"
          description="Nothing is booked for them, and they keep any sessions that they have."
        >
          <UnfitTable campaignId={campaignId} rows={unfit} />
        </Card>
      )}
      {last && (
        <Card flush title="Sessions">
          <SessionsTable timeZone={timeZone} rows={serveRows(sessionsTable(timeZone), rows, await searchParams)} />
        </Card>
      )}
    </PageFrame>
  );
}
