import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import { someoneTakesJobs } from "@/db/processes";
import { executeRaw } from "@/db/raw-sql";
import type { jobs } from "@/db/schema/jobs";
import type { Connection, Database } from "@/db/types";
import { logError } from "@/lib/platform/log";

type Ticket = Pick<typeof jobs.$inferSelect, "id" | "lane" | "turn">;
export type Lane = Ticket["lane"];

/**
 * Each lane has workers and child processes of its own, so hours of background work keep nobody waiting.
 * The foreground has two, so that one long import does not hold up every other campaign.
 */
export const WORKERS: Record<Lane, number> = { foreground: 2, background: availableParallelism() };
const ANSWER_FIRST_MS = 15;
const CHANNEL = "upperbound_jobs";
const LANES = Object.keys(WORKERS) as Lane[];

/** Delivers job ids to workers. An id may arrive twice: claiming the job's own row decides who runs it. */
export interface Queue {
  send(tx: Database, tickets: Ticket[], afterSeconds?: number): Promise<void>;
  /** Spares this process's workers the wait for their next poll. */
  wake(): void;
  work(handler: (jobId: string) => Promise<void>): Promise<void>;
  /** Whether any process takes jobs. It fails if the messages cannot be read. */
  isServed(): Promise<boolean>;
  stop(): Promise<void>;
}

export async function startQueue({ db, queueOptions, inTurn, listen }: Connection): Promise<Queue> {
  const boss = new PgBoss({ ...queueOptions, schedule: false });
  boss.on("error", (error) => logError(error, "job queue"));
  await inTurn(async () => {
    await boss.start();
    // "short" keeps one waiting message for each job. Retries are ours, because pg-boss cannot tell slow from dead.
    for (const name of LANES)
      await boss.createQueue(name, { name, policy: "short", retryLimit: 0, expireInSeconds: 23 * 60 * 60 });
  });

  const workers: { id: string; lane: Lane; busy: boolean }[] = [];
  /** One that is idle. If it finds a job it wakes the next, so a write costs the same on any number of cores. */
  function wake(lane: Lane): void {
    const idle = workers.find((worker) => worker.lane === lane && !worker.busy);
    if (idle) boss.notifyWorker(idle.id);
  }
  const wakeAll = (): void => LANES.forEach(wake);

  return {
    // The embedded database never yields, so a job that began at once would hold back the answer to its own write.
    wake: () => void setTimeout(wakeAll, ANSWER_FIRST_MS).unref(),
    async send(tx, tickets, afterSeconds = 0) {
      if (tickets.length === 0) return;
      const messages = tickets.map(({ id, lane, turn }) => ({
        name: lane,
        data: { jobId: id },
        singletonKey: id,
        priority: -turn,
        startAfter: `${afterSeconds} seconds`,
      }));
      await boss.insert(messages, { db: { executeSql: (text, values) => executeRaw(tx, text, values) } });
      // Other processes hear of it when the transaction commits.
      if (listen) await tx.execute(sql`select pg_notify(${CHANNEL}, '')`);
    },
    async work(handler) {
      for (const lane of LANES.flatMap((each) => Array<Lane>(WORKERS[each]).fill(each))) {
        const worker = { id: "", lane, busy: false };
        worker.id = await boss.work<{ jobId: string }>(lane, async ([message]) => {
          worker.busy = true;
          wake(lane);
          await handler(message!.data.jobId).catch((error) => logError(error, "job delivery"));
          // The embedded database would give requests no turn among hundreds of messages of cancelled jobs.
          await nextTurn();
          worker.busy = false;
          wakeAll();
        });
        workers.push(worker);
      }
      await listen?.(CHANNEL, wakeAll);
    },
    async isServed() {
      await boss.getQueue("foreground");
      return workers.length > 0 || (await db.$count(sql`(select where ${someoneTakesJobs}) as found`)) > 0;
    },
    stop: () => boss.stop({ timeout: 10_000 }),
  };
}
