import { CalendarDays, ChevronLeft, ChevronRight, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { Day } from "@/lib/protocol/scheduling/day";
import { getDay } from "@/lib/services/visits/get-day";
import { calendarHref } from "../calendar/_components/address";
import { DateInput } from "../calendar/_components/date-input";
import { dateInWords } from "../calendar/_components/labels";
import type { CampaignPageProps } from "../campaign-pages";
import { CalendarFiles } from "./_components/calendar-files";
import { DayStanding } from "./_components/day-standing";
import { DayTable } from "./_components/day-table";
import { DeskTabs } from "./_components/desk-tabs";
import { FollowUps } from "./_components/follow-ups";
import { KeepFresh } from "./_components/keep-fresh";
import { dayHref, daySheetHref } from "./_components/links";

export default async function TodayPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ date?: string }> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const day = await read(getDay, { campaignId, date: (await searchParams).date });
  const { date, today, timeZone, visits, nextDate } = day;
  const actor = await viewer();
  const mayBook = can(actor, "campaign.book");
  const step = (days: number): string => dayHref(campaignId, Day.on(date, timeZone).plus(days).date);

  return (
    <PageFrame
      title={date === today ? "Today" : dateInWords(date)}
      description={`${date === today ? `${dateInWords(date)}. ` : ""}Times are in ${timeZone}.`}
      actions={
        <>
          {date !== today && <ButtonLink href={`/campaigns/${campaignId}/today`}>Back to today</ButtonLink>}
          <ButtonLink href={step(-1)} icon={ChevronLeft}>
            <span className="sr-only">Previous day</span>
          </ButtonLink>
          <DateInput name="date" label="Date" date={date} />
          <ButtonLink href={step(1)} icon={ChevronRight}>
            <span className="sr-only">Next day</span>
          </ButtonLink>
        </>
      }
    >
      <KeepFresh />
      <DeskTabs campaignId={campaignId} current="Sessions" />
      {visits.length > 0 ? (
        <>
          <DayStanding day={day} />
          {mayBook && <FollowUps campaignId={campaignId} visits={visits} />}
          <Card
            flush
            title="Sessions"
            actions={
              <ButtonLink href={daySheetHref(campaignId, { date })} size="small" icon={Printer}>
                Day sheet
              </ButtonLink>
            }
          >
            <DayTable campaignId={campaignId} day={day} mayRun={can(actor, "campaign.run-sessions")} />
          </Card>
        </>
      ) : (
        <Card>
          <EmptyState
            icon={CalendarDays}
            title="Nobody is booked on this day"
            action={
              <ButtonLink href={nextDate ? dayHref(campaignId, nextDate) : calendarHref(campaignId)} variant="primary">
                {nextDate ? "Go to that day" : "Open the calendar"}
              </ButtonLink>
            }
          >
            {nextDate
              ? `The next session is on ${dateInWords(nextDate)}.`
              : "There is no later session either. Visits are booked in the calendar, singly or for the whole crew."}
          </EmptyState>
        </Card>
      )}
      {mayBook && <CalendarFiles campaignId={campaignId} />}
    </PageFrame>
  );
}
