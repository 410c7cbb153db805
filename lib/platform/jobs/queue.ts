import PgBoss from "pg-boss";
import { executeRaw } from "@/db/raw-sql";
import type { Connection, Database } from "@/db/types";
import { logError } from "@/lib/platform/log";

const QUEUE = "jobs";

/** Two, so that one long import does not hold up every other campaign. */
export const WORKERS = 2;

/** Delivers job ids to workers. An id may arrive twice: claiming the job's own row decides who runs it. */
export interface Queue {
  send(tx: Database, jobId: string): Promise<void>;
  /** Spares this process's workers the wait for their next poll. */
  wake(): void;
  work(handler: (jobId: string) => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

export async function startQueue({ queueOptions }: Connection): Promise<Queue> {
  const boss = new PgBoss({ ...queueOptions, schedule: false });
  boss.on("error", (error) => logError(error, "job queue"));
  await boss.start();
  // "short" keeps one waiting message for each job. Retries are ours, because pg-boss cannot tell slow from dead.
  await boss.createQueue(QUEUE, { name: QUEUE, policy: "short", retryLimit: 0, expireInSeconds: 23 * 60 * 60 });

  const workers: string[] = [];
  const wake = (): void => workers.forEach((worker) => boss.notifyWorker(worker));
  return {
    wake,
    async send(tx, jobId) {
      const db: PgBoss.Db = { executeSql: (text, values) => executeRaw(tx, text, values) };
      await boss.send(QUEUE, { jobId }, { singletonKey: jobId, db });
    },
    async work(handler) {
      const deliver = async ([message]: PgBoss.Job<{ jobId: string }>[]): Promise<void> => {
        await handler(message!.data.jobId).catch((error) => logError(error, "job delivery"));
        wake();
      };
      while (workers.length < WORKERS) workers.push(await boss.work(QUEUE, deliver));
    },
    stop: () => boss.stop({ timeout: 10_000 }),
  };
}
