import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { accountOfLog, loadProgress, type OwnSession, type Progress, type ShownState, shownState } from "./progress";
import { loadIdentities } from "./records";

/** "Failed" is an enrolment that enrolled no instance. */
export type CellState = ShownState | "failed" | "to-book";

export interface VisitCell {
  state: CellState;
  /** Absent where nothing is booked, and where only the log knows of the visit. */
  session?: { id: string; start: number };
}

export interface VisitRow {
  subject: string;
  name: string | null;
  /** Null where each visit enrols. Of several enrolment sessions, the one that matters now. */
  enrolment: VisitCell | null;
  visits: VisitCell[];
}

type CellOf = (visit: OwnSession) => VisitCell;

function enrolmentOf({ person, standing, due, missed }: Progress, cellOf: CellOf): VisitCell {
  const { enrolment } = person.tested;
  if (missed?.kind === "enrolment") return cellOf(missed);
  const cells = standing.filter(({ kind }) => kind === "enrolment").map(cellOf);
  const open = cells.find(({ state }) => state !== "done");
  if (open) return open;
  if (enrolment === "failed") return { ...cells.at(-1), state: "failed" };
  if (due.kind === "enrolment") return { state: "to-book" };
  return cells.at(-1) ?? { state: enrolment === "done" ? "done" : "to-book" };
}

function cellsOf(progress: Progress, now: Date): Pick<VisitRow, "enrolment" | "visits"> {
  const { person, standing, missed } = progress;
  const { logOnly, logged, toBook } = accountOfLog(progress);
  const cellOf: CellOf = (visit) => ({
    state: shownState(visit, logged.has(visit.id), now),
    session: { id: visit.id, start: visit.startsAt.getTime() },
  });
  // A no-show holds the place of a visit to book.
  const placeholder = missed && missed.kind !== "enrolment" && toBook > 0 ? [missed] : [];
  const sessions = [...standing.filter(({ kind }) => kind !== "enrolment"), ...placeholder];
  return {
    enrolment: person.visits.kind === "verification" ? enrolmentOf(progress, cellOf) : null,
    visits: [
      ...Array<VisitCell>(logOnly).fill({ state: "done" }),
      ...sessions.sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime()).map(cellOf),
      ...Array<VisitCell>(toBook - placeholder.length).fill({ state: "to-book" }),
    ],
  };
}

/** The active crew by their visits, from sessions and the log together. */
export const listVisits = defineRead({
  name: "list-visits",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId } }): Promise<{ timeZone: string; rows: VisitRow[] }> {
    const now = new Date();
    const { setting, crew } = await loadProgress(db, campaignId);
    const identities = await loadIdentities(db, actor, campaignId);
    const rows = crew.map((progress) => ({
      subject: progress.person.subject,
      name: identities.get(progress.person.subject)?.name ?? null,
      ...cellsOf(progress, now),
    }));
    return { timeZone: setting.plan.timeZone, rows };
  },
});
