import { CalendarDays, CalendarRange, Plus, Settings } from "lucide-react";
import { createLoader, type SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { Day } from "@/lib/protocol/scheduling/day";
import { getBookingState } from "@/lib/services/calendar/get-booking-state";
import { getCalendar } from "@/lib/services/calendar/get-calendar";
import { getCalendarDays } from "@/lib/services/calendar/get-calendar-days";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listCrew } from "@/lib/services/crew/list-crew";
import { isUnbegun } from "@/lib/services/sessions/bookings";
import type { CampaignPageProps } from "../campaign-pages";
import { CALENDAR_PARSERS, calendarHref, scheduleHref } from "./_components/address";
import { BookingDialog } from "./_components/booking-dialog";
import { BookingSummary } from "./_components/booking-summary";
import { CalendarGrid } from "./_components/calendar-grid";
import { SessionDialog } from "./_components/session-dialog";
import type { CalendarContext } from "./_components/slot-picker";
import { StrandedNotice } from "./_components/stranded-notice";
import { Toolbar } from "./_components/toolbar";

const loadAddress = createLoader(CALENDAR_PARSERS);

export default async function CalendarPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const { view, book, ...address } = await loadAddress(searchParams);
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const { stations } = await read(getCalendar, { campaignId });
  const state = await read(getBookingState, { campaignId });
  const { today, date, days, session } = await read(getCalendarDays, {
    campaignId,
    view,
    date: address.date,
    sessionId: address.session,
  });
  const actor = await viewer();
  const [mayBook, mayManage] = [can(actor, "campaign.book"), can(actor, "campaign.manage-calendar")];
  const crew = session || book !== null ? (await read(listCrew, { campaignId })).crew : [];
  const names = new Map(crew.map(({ member, person }) => [member.subject, person?.name]));
  const settingsHref = `${calendarHref(campaignId)}/settings`;
  const isEmpty = stations.length === 0 && !state.coming && days.every(({ sessions }) => sessions.length === 0);
  const context: CalendarContext = {
    campaignId,
    timeZone,
    view,
    stations,
    firstDate: date > today ? date : today,
    closeHref: calendarHref(campaignId, { view, date }),
    mayOverride: mayManage,
  };

  return (
    <PageFrame
      title="Calendar"
      description={`Times are in ${timeZone}. Closed times are shaded.`}
      actions={
        mayBook &&
        !isEmpty && (
          <>
            <ButtonLink href={settingsHref} icon={Settings}>
              Settings
            </ButtonLink>
            <ButtonLink href={calendarHref(campaignId, { view, date, book: "" })} icon={Plus}>
              Book a session
            </ButtonLink>
            <ButtonLink href={scheduleHref(campaignId)} variant="primary" icon={CalendarRange}>
              Schedule everyone
            </ButtonLink>
          </>
        )
      }
    >
      {isEmpty ? (
        <Card>
          <EmptyState
            icon={CalendarDays}
            title="No station yet"
            action={
              mayManage && (
                <ButtonLink href={settingsHref} variant="primary">
                  Set up stations and hours
                </ButtonLink>
              )
            }
          >
            A lab manager adds a station with its device unit, and sets the opening hours. Then everyone’s visits can be
            booked at once.
          </EmptyState>
        </Card>
      ) : (
        <>
          <StrandedNotice campaignId={campaignId} state={state} />
          <BookingSummary {...{ campaignId, timeZone, state, mayBook }} />
          <Card flush>
            <Toolbar
              {...{ campaignId, view, date, days }}
              nextDate={state.coming && Day.at(state.coming.first, timeZone).date}
            />
            <CalendarGrid
              {...{ campaignId, timeZone, date, today, days, stations }}
              stranded={new Set(state.stranded.map(({ id }) => id))}
            />
          </Card>
        </>
      )}
      {session ? (
        <SessionDialog
          key={session.id}
          context={context}
          session={session}
          name={names.get(session.subject)}
          may={{
            book: mayBook,
            change: mayBook && isUnbegun(session),
            run: can(actor, "campaign.run-sessions") && session.state !== "cancelled" && session.state !== "no-show",
          }}
        />
      ) : (
        mayBook &&
        !isEmpty &&
        book !== null && (
          <BookingDialog
            context={context}
            named={book}
            people={state.people.map((person) => ({ ...person, name: names.get(person.subject) }))}
          />
        )
      )}
    </PageFrame>
  );
}
