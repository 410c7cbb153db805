import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { guide } from "@/lib/protocol/station/next-step";
import { PLAN } from "../integration/support/samples";
import { serve, visitor } from "../server/support";
import { median, printHeader, printRow } from "./timing";

const ACCOUNT = { name: "Ada", email: "ada@lab.test", password: "a long enough password" };
const TAPS = 60;

/** Times `record-tap` through HTTP on the embedded database, while each tap sets off an evaluation. Needs `npm run build`. */
export async function benchStation() {
  const data = await mkdtemp(join(tmpdir(), "upperbound-bench-"));
  const server = await serve(data);
  try {
    const browser = visitor(server.origin);
    async function call(service: string, input: object) {
      const answer = await browser.call(service, input, { "Idempotency-Key": randomUUID() });
      if (answer?.error) throw new Error(`${service}: ${answer.error.message}`);
      return answer;
    }
    while (!/token=\S+\n/.test(server.output)) await sleep(50);
    await call("set-up-administrator", { ...ACCOUNT, token: /token=(\S+)/.exec(server.output)[1] });
    await browser.auth("callback/credentials", ACCOUNT);

    const profile = { ...PLAN.profile, transactionCap: TAPS, gap: { size: 0, unit: "hours" } };
    const { campaignId } = await call("create-campaign", { plan: { ...PLAN, profile, transactions: TAPS } });
    for (let person = 1; person <= 246; person++) {
      const member = { subject: `P${person}`, consentForm: "1", consentDate: "2026-01-01" };
      await call("add-crew-member", { campaignId, member, despiteQuotas: true });
    }
    const { unitId } = await call("add-device-unit", { campaignId, unit: { serial: "U1" } });
    const { stationId } = await call("add-station", { campaignId, name: "Desk", unitId });
    const slot = { subject: "P1", kind: "combined", stationId, start: new Date().toISOString() };
    const ids = { campaignId, ...(await call("book-session", { campaignId, ...slot, overrideReason: "Any hour" })) };
    await call("start-session", { ...ids, consentConfirmed: true, build: "1", recording: "station" });

    const times = [];
    for (let count = 0; count < TAPS; count++) {
      const { place } = guide((await call("get-station", ids)).visit, Date.now()).step;
      const made = place
        ? { type: "attempt", place, outcome: "accept", durationMs: null }
        : { type: "disengage", disengaged: true };
      const start = performance.now();
      await call("record-tap", { ...ids, tap: { ...made, id: randomUUID(), at: Date.now() } });
      times.push(performance.now() - start);
      await sleep(500);
    }
    printHeader("Taps", "Median", "Slowest");
    printRow(TAPS, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
}
