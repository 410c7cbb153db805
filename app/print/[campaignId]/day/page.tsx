import { Square, SquareCheck } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { dateInWords, KIND_LABELS } from "@/app/campaigns/[campaignId]/calendar/_components/labels";
import type { CampaignPageProps } from "@/app/campaigns/[campaignId]/campaign-pages";
import { dayHref, daySheetHref } from "@/app/campaigns/[campaignId]/today/_components/links";
import { hoursOf } from "@/app/campaigns/[campaignId]/today/_components/wording";
import { plural } from "@/lib/formats/numbers";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getDay } from "@/lib/services/visits/get-day";
import { ATTENDED } from "@/lib/services/visits/records";
import { Sheet } from "../../_components/sheet";

export default async function DaySheetPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ date?: string; names?: string }> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const query = await searchParams;
  const { plan } = await read(getCampaign, { campaignId });
  const { date, timeZone, visits } = await read(getDay, { campaignId, date: query.date });
  const hasNames = visits.some(({ name }) => name);
  // Paper that pairs names with codes undoes the pseudonyms, so it has to be asked for.
  const named = hasNames && query.names === "1";

  return (
    <Sheet
      title={`Day sheet for ${dateInWords(date)}`}
      back={{ href: dayHref(campaignId, date), label: "Back to the day" }}
      actions={
        hasNames && (
          <ButtonLink href={daySheetHref(campaignId, named ? { date } : { date, names: "1" })}>
            {named ? "Leave names out" : "Add names"}
          </ButtonLink>
        )
      }
    >
      <p className="mt-1 wrap-anywhere">
        {plan.name} · {plural(visits.length, "session")} · Times are in {timeZone}
      </p>
      {named && <p className="mt-1 font-medium">This sheet links names to codes. Shred it at the end of the day.</p>}
      <table className="text-[13px]/5">
        <thead>
          <tr>
            {["Time", "Person", "Visit", "Station and unit", "Came", "Paid"].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
            <th scope="col" className="w-1/6">
              Notes
            </th>
          </tr>
        </thead>
        <tbody>
          {visits.map((visit) => (
            <tr key={visit.id}>
              <td className="whitespace-nowrap">{hoursOf(visit, timeZone)}</td>
              <td>
                <span className="font-semibold">{visit.subject}</span>
                {named && <p>{visit.name}</p>}
              </td>
              <td>{KIND_LABELS[visit.kind]}</td>
              <td className="wrap-anywhere">
                {visit.station}
                <p>{visit.serial}</p>
              </td>
              <td>
                {ATTENDED.some((state) => state === visit.state) ? (
                  <SquareCheck role="img" aria-label="Came" className="size-4" />
                ) : (
                  <Square className="size-4" />
                )}
              </td>
              <td>
                <Square className="size-4" />
              </td>
              <td>{visit.state === "no-show" && "No-show"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  );
}
