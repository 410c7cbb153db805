import { isNamed } from "@/lib/formats/attempt";
import type { LogContext } from "@/lib/formats/log-context";
import type { Campaign } from "./campaign";

/** Whatever was logged before this instant is the pilot's, and does not count. */
export function pilotEndOf({ piloted, frozenAt }: Pick<Campaign, "piloted" | "frozenAt">): number {
  return !piloted ? -Infinity : frozenAt ? Date.parse(frozenAt) : Infinity;
}

/** What `readLogFile` must know of the campaign that a log is for. */
export function logContextOf(campaign: Campaign): LogContext {
  const { plan, crew, log, devices, sessions } = campaign;
  return {
    timeZone: plan.timeZone,
    roster: crew.map(({ subject }) => subject),
    modality: plan.modality,
    units: [...new Set([...devices.map(({ serial }) => serial), ...sessions.map(({ device }) => device)])],
    hasSessions: sessions.length > 0,
    years: [...new Set(sessions.map(({ start }) => Number(start.slice(0, 4))))],
    earlier: log.filter(isNamed),
    pilotEnd: pilotEndOf(campaign),
  };
}

/** A pilot rehearses the test, so while it runs its own rows steer the sessions. Once it has ended they do not. */
export function hasPilotEnded({ piloted, frozenAt }: Pick<Campaign, "piloted" | "frozenAt">): boolean {
  return piloted && frozenAt !== null;
}
