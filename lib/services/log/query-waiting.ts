import { clamp, uniq } from "es-toolkit";
import { isNamed } from "@/lib/formats/attempt";
import { compareText } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { LONGEST_TRANSACTION_MS } from "@/lib/formats/log-ids";
import { type Suggestion, suggestOffset } from "@/lib/protocol/placing/suggest-offset";
import type { Held } from "@/lib/protocol/placing/timeline";
import type { Waiting } from "@/lib/protocol/placing/waiting";
import type { Reviewed } from "./load-review";

const STRETCHES_ON_PAGE = 10;
const MOST_IN_STRETCH = 50;

/** Rows of one unit that follow each other closely. */
export interface Stretch {
  device: string;
  rows: Waiting[];
  /** The unit's sessions that began last before it and first after it, and any between. */
  sessions: Held[];
}

/** A unit that has rows without ids. Copies are counted once. */
export interface UnitRows {
  device: string;
  sessions: number;
  bySession: number;
  byHand: number;
  waiting: number;
  unloggedSteps: number;
  suggestion: Suggestion | null;
}

export interface WaitingPage {
  waiting: number;
  units: UnitRows[];
  page: number;
  pages: number;
  stretches: Stretch[];
}

function stretchesOf(rows: Waiting[]): Waiting[][] {
  const stretches: Waiting[][] = [];
  for (const row of rows) {
    const last = stretches.at(-1);
    if (last && last.length < MOST_IN_STRETCH && row.time - last.at(-1)!.time <= LONGEST_TRANSACTION_MS) last.push(row);
    else stretches.push([row]);
  }
  return stretches;
}

function sessionsAround(rows: Waiting[], sessions: Held[]): Held[] {
  const before = sessions.findLastIndex(({ start }) => start <= rows[0]!.time);
  const after = sessions.findLastIndex(({ start }) => start <= rows.at(-1)!.time) + 1;
  // One that was never ended properly may reach over its successors.
  const first = sessions.findIndex(({ end }) => end >= rows[0]!.time);
  return sessions.slice(Math.max(0, first < 0 ? before : Math.min(first, before)), after + 1).slice(0, 8);
}

export function queryWaiting({ campaign, review }: Reviewed, wanted: number): WaitingPage {
  const { placement, unloggedSteps } = review;
  const { waiting, placed, setAside, timelines } = placement;
  const bare = groupInto(
    campaign.log.filter((row) => !isNamed(row)),
    ({ device }) => device,
  );
  const waitingOf = groupInto(waiting, ({ row }) => row.device);
  const settled = groupInto([...placed.keys(), ...setAside], ({ row }) => row.device);
  const devices = uniq([...bare.keys(), ...campaign.clockOffsets.map(({ device }) => device)]).sort(compareText);

  const units = devices.map((device): UnitRows => {
    const own = settled.get(device) ?? [];
    const byHand = own.filter(({ decision }) => decision).length;
    return {
      device,
      sessions: timelines.get(device)?.length ?? 0,
      bySession: own.length - byHand,
      byHand,
      waiting: waitingOf.get(device)?.length ?? 0,
      unloggedSteps: unloggedSteps.filter((step) => step.device === device).length,
      suggestion: waitingOf.has(device) ? suggestOffset(device, bare.get(device)!, placement) : null,
    };
  });
  const all = devices.flatMap((device) => stretchesOf(waitingOf.get(device) ?? []).map((rows) => ({ device, rows })));
  const pages = Math.max(1, Math.ceil(all.length / STRETCHES_ON_PAGE));
  const page = clamp(wanted, 1, pages);
  const stretches = all
    .slice((page - 1) * STRETCHES_ON_PAGE, page * STRETCHES_ON_PAGE)
    .map(({ device, rows }) => ({ device, rows, sessions: sessionsAround(rows, timelines.get(device) ?? []) }));
  return { waiting: waiting.length, units, page, pages, stretches };
}
