// What the people of a lab do, over HTTP. Times are in milliseconds.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { guide } from "@/lib/protocol/station/next-step";
import { seededUniform } from "@/lib/stats/random";
import { PAGES } from "../integration/permissions/pages";
import { PASSWORD } from "../integration/support/users";
import { visitor } from "../server/support";

export type User = Awaited<ReturnType<typeof signedIn>>;

export async function signedIn(origin: string, email: string) {
  const browser = visitor(origin);
  await browser.auth("callback/credentials", { email, password: PASSWORD });
  async function must(service: string, input: object) {
    const answer = await browser.call(service, input, { "Idempotency-Key": randomUUID() });
    if (answer?.error) throw new Error(`${service}: ${answer.error.message}`);
    return answer;
  }
  /** To the last byte of a whole page, as on a reload. A link inside the app asks for less. */
  async function open(path: string) {
    const start = performance.now();
    const response = await browser.request(path);
    const html = await response.text();
    const ms = performance.now() - start;
    // A page that fails after its first bytes still has the status 200.
    if (response.status >= 400 || /\d+:E\{\\"digest\\":\\"\d/.test(html)) throw new Error(`${path} failed`);
    return { ms, bytes: html.length };
  }
  return { must, open };
}

/** Every page of the app, by the list that the permission test keeps complete. */
export function pagesOf(ids: Record<string, string>) {
  return Object.entries(PAGES).map(([route, [callers, query]]) => ({
    route: route.replace("/campaigns/[campaignId]", "…"),
    path: `${route}?${query ?? ""}`.replace(/\[(\w+)]/g, (_, name) => ids[name]).replace(/=[A-Z]$/, "=P0001"),
    forManagers: callers.includes("mia"),
  }));
}

/** Runs today's sessions one after another, with a tap every two seconds, until `signal` aborts. */
export async function tap(user: User, campaignId: string, signal: AbortSignal) {
  const times: number[] = [];
  for (const { id: sessionId } of await user.must("list-sessions", { campaignId, state: "booked" })) {
    if (signal.aborted) break;
    const ids = { campaignId, sessionId };
    const start = { consentConfirmed: true, referencesLoaded: true, build: "1", recording: "station", reason: "Synthetic benchmark" };
    await user.must("start-session", { ...ids, ...start });
    for (;;) {
      await sleep(2000);
      const { type, place } = guide((await user.must("get-station", ids)).visit, Date.now()).step;
      if (type === "done") break;
      const made = place ? { place, outcome: "accept", durationMs: 500 } : { disengaged: true };
      const began = performance.now();
      await user.must("record-tap", { ...ids, tap: { type, ...made, id: randomUUID(), at: Date.now() } });
      times.push(performance.now() - began);
    }
    await user.must("end-session", { ...ids, referencesWiped: true });
  }
  return times;
}

/** Opens pages at random, and between two of them pauses for `pauseMs` on average. */
export async function browse({ user, admin, pages, pauseMs, seconds, seed }) {
  const uniform = seededUniform(seed);
  const visits: { route: string; time: number }[] = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    await sleep(2 * pauseMs * uniform());
    const { route, path, forManagers } = pages[Math.floor(uniform() * pages.length)];
    visits.push({ route, time: (await (forManagers ? user : admin).open(path)).ms });
  }
  return visits;
}
