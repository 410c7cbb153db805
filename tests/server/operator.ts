import { createHash } from "node:crypto";
import { expect, vi } from "vitest";
import { PLAN, scoreFile } from "@/tests/integration/support/samples";
import { type serve, visitor } from "./support";

export type Server = Awaited<ReturnType<typeof serve>>;
export type Operator = ReturnType<typeof operator>;

export const ACCOUNT = { name: "Ada Markername", email: "markermail@lab.test", password: "a long markerword" };

/** Unlike `expect.poll`, it works in a hook too. */
const until = (check: () => unknown) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

/** All against all. Every 10th person is rejected, and the first is accepted as 7 others. */
export function crossComparison(count: number, prefix = "S") {
  const people = Array.from({ length: count }, (_, person) => person);
  const score = (reference: number, probe: number) =>
    reference === probe ? (probe % 10 ? 90 : 40) : probe === 0 && reference <= 7 ? 60 : 10;
  const rowsOf = (probe: number) =>
    people.map((reference) => `${prefix}-${reference},${prefix}-${probe},1,1,${score(reference, probe)}`).join("\n");
  return {
    file: scoreFile(...people.map(rowsOf)),
    rows: count * count,
    rates: { far: { errors: 7, trials: count * (count - 1) }, frr: { errors: Math.ceil(count / 10), trials: count } },
  };
}

/** A lab's ordinary steps over HTTP. `must` throws a refusal, where `call` returns it. */
export function operator(origin: string, cookies?: Map<string, string>) {
  const browser = visitor(origin, cookies);

  async function must(service: string, input = {}, headers = {}) {
    const answer = await browser.call(service, input, headers);
    if (answer?.error) throw Object.assign(new Error(`${service}: ${answer.error.message}`), { refused: true });
    return answer;
  }

  /** One part goes to each of `receivers`. */
  async function upload(campaignId: string, content: string, { name = "scores.csv", receivers = [browser] } = {}) {
    const { uploadId } = await must("start-upload", { campaignId, name, size: content.length });
    const size = Math.ceil(content.length / receivers.length);
    for (const [part, { request }] of receivers.entries()) {
      const path = `/api/uploads/${uploadId}?offset=${part * size}&campaignId=${campaignId}`;
      const response = await request(path, { method: "PUT", body: content.slice(part * size, (part + 1) * size) });
      expect(response.status, await response.text()).toBe(200);
    }
    return { campaignId, uploadId, sha256: createHash("sha256").update(content).digest("hex"), kind: "scores" };
  }

  async function finished(campaignId: string, { jobId }: { jobId: string }) {
    const job = () => must("get-job", { campaignId, jobId });
    await until(async () => expect((await job()).state).toMatch(/done|failed|cancelled/));
    expect(await job()).toMatchObject({ state: "done", failure: null });
  }

  async function evaluation(campaignId: string) {
    for (;;) {
      const { evaluation, job } = await must("get-evaluation", { campaignId });
      if (!job) return evaluation;
      await finished(campaignId, { jobId: job.id });
    }
  }

  async function newCampaign(name = PLAN.name): Promise<string> {
    const { campaignId } = await must("create-campaign", { plan: { ...PLAN, name } });
    await evaluation(campaignId);
    return campaignId;
  }

  /** A small write that calls for a new evaluation. */
  const addUnit = (campaignId: string, serial: string) =>
    must("add-device-unit", { campaignId, unit: { serial } }, { "Idempotency-Key": `${campaignId} ${serial}` });
  const serials = async (campaignId: string): Promise<string[]> =>
    (await must("list-device-units", { campaignId })).map(({ serial }: { serial: string }) => serial).sort();

  async function health() {
    const response = await fetch(`${origin}/api/health`);
    return { status: response.status, ...(await response.json()).checks };
  }

  return { ...browser, must, upload, finished, evaluation, newCampaign, addUnit, serials, health };
}

/** Follows a new server's link, and signs in as its administrator. */
export async function setUp(server: Server) {
  await until(() => expect(server.output).toMatch(/token=\S+\n/));
  const ada = operator(server.origin);
  const token = new URL(/http\S+token=\S+/.exec(server.output)![0]).searchParams.get("token")!;
  const { userId } = await ada.must("set-up-administrator", { ...ACCOUNT, token });
  await ada.auth("callback/credentials", ACCOUNT);
  return Object.assign(ada, { userId, token });
}
