import { and, eq, ne, sql } from "drizzle-orm";
import { difference, range } from "es-toolkit";
import { jobs } from "@/db/schema/jobs";
import { studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { enqueue, enqueueAll } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { shardsOf } from "@/lib/whitebox/study/shards";
import { combineJob } from "./combine.job";
import { conditionsOf, configuredMatcher } from "./matchers";
import { jobsOfRun, refuseAt, type RunRef, type RunRow, type StudyRow } from "./records";
import { MAX_MATCHERS } from "./schemas";
import { shardJob } from "./shard.job";

/** `field` is where a form shows the refusal. */
export async function addRun(
  tx: Database,
  studyId: string,
  run: Pick<RunRow, "matcherId" | "name" | "conditions">,
  field: string,
): Promise<string> {
  const others = await tx.select().from(studyRuns).where(eq(studyRuns.studyId, studyId));
  if (others.length >= MAX_MATCHERS) throw invalidField(field, `A study holds at most ${MAX_MATCHERS} matchers`);
  const twin = others.find(
    ({ name, matcherId }) =>
      name.toLowerCase() === run.name.toLowerCase() || (matcherId && matcherId === run.matcherId),
  );
  if (twin) throw invalidField(field, `${twin.name} is in this study already`);
  const position = Math.max(0, ...others.map((other) => other.position)) + 1;
  const [added] = await tx
    .insert(studyRuns)
    .values({ ...run, studyId, position })
    .returning({ id: studyRuns.id });
  return added!.id;
}

export async function removeRun(tx: Database, run: RunRef): Promise<void> {
  await tx.delete(jobs).where(jobsOfRun(run));
  await tx.delete(studyRuns).where(eq(studyRuns.id, run.runId));
}

/** Asks for every shard that is not done, or else for their combination. Returns how many shards it kept. */
export async function queueRest(
  tx: Database,
  actor: Actor,
  { id: studyId, design }: StudyRow,
  runId: string,
): Promise<number> {
  const own = jobsOfRun({ studyId, runId });
  await tx.delete(jobs).where(and(own, ne(jobs.state, "done")));
  const done = await tx
    .select({ shard: sql<number>`(${jobs.payload} ->> 'shard')::int` })
    .from(jobs)
    .where(own);
  const rest = difference(
    range(shardsOf(design).length),
    done.map(({ shard }) => shard),
  );
  if (rest.length === 0) await enqueue(tx, combineJob, { studyId, actor, payload: { runId } });
  await enqueueAll(
    tx,
    shardJob,
    { studyId, actor },
    rest.map((shard) => ({ runId, shard })),
  );
  return done.length;
}

/** Returns the matcher's name. */
export async function startMatcher(
  tx: Database,
  actor: Actor,
  study: StudyRow,
  matcherId: string,
  field: string,
): Promise<string> {
  const matcher = await configuredMatcher(matcherId).catch(refuseAt(field));
  const { name } = matcher.label;
  const runId = await addRun(tx, study.id, { matcherId, name, conditions: await conditionsOf(matcher) }, field);
  await queueRest(tx, actor, study, runId);
  return name;
}
