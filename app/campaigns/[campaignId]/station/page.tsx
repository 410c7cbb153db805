import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import { getStation } from "@/lib/services/station/get-station";
import type { CampaignPageProps } from "../campaign-pages";
import { SESSION_TITLES } from "./_components/labels";
import { NextSession } from "./_components/next-session";
import { RunningSession } from "./_components/running-session";
import { StartCard } from "./_components/start-card";

export default async function StationPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ session?: string }> }): Promise<ReactNode> {
  const [{ campaignId }, { session: sessionId }] = [await params, await searchParams];
  const today = `/campaigns/${campaignId}/today`;
  const view = await read(getStation, { campaignId, sessionId: sessionId ?? redirect(today) });
  const user = await viewer();
  const mayRun = can(user, "campaign.run-sessions");
  const { subject, kind, station, serial, startsAt, state, visit, start } = view;
  const booked = dayAndClock(startsAt, (visit ?? start)!.campaign.plan.timeZone);

  return (
    <PageFrame
      title={`${subject}: ${SESSION_TITLES[kind]}`}
      description={`${station} · unit ${serial}${visit ? ` · build ${visit.run.build}` : ""} · booked for ${booked}`}
      actions={
        mayRun && (
          <>
            <ButtonLink href={today}>Back to Today</ButtonLink>
            {["done", "no-show", "cancelled"].includes(state) && <NextSession {...{ campaignId, station }} />}
          </>
        )
      }
    >
      {visit ? (
        <RunningSession key={sessionId} served={view} mayRun={mayRun} />
      ) : state === "cancelled" || state === "no-show" ? (
        <Alert title={state === "cancelled" ? "This session was cancelled." : `${subject} did not come.`} />
      ) : mayRun ? (
        <StartCard key={sessionId} view={view} mayOverride={can(user, "campaign.manage-calendar")} />
      ) : (
        <Alert title="This session has not started." />
      )}
    </PageFrame>
  );
}
