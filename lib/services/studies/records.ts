import { and, eq, sql, type SQL } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { studies, studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { describeProblem, isInputError } from "@/lib/formats/input-error";
import { found, invalidField, ServiceError } from "@/lib/platform/errors";
import { storedPath } from "@/lib/platform/file-store";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import type { StudySource } from "./open-study";

export type StudyRow = typeof studies.$inferSelect;
export type RunRow = typeof studyRuns.$inferSelect;
export type InStudy = { studyId: string };
export type RunRef = InStudy & { runId: string };

export const studyRecord = (id: string): { type: string; id: string } => ({ type: "study", id });

export async function loadStudy(db: Database, studyId: string): Promise<StudyRow> {
  const [study] = await db.select().from(studies).where(eq(studies.id, studyId));
  return found(study, "The study");
}

export const managedBy = (actor: Actor, { createdBy }: StudyRow): boolean =>
  actor.role === "administrator" || actor.id === createdBy;

export async function loadManagedStudy(db: Database, actor: Actor, studyId: string): Promise<StudyRow> {
  const study = await loadStudy(db, studyId);
  if (managedBy(actor, study)) return study;
  throw new ServiceError("forbidden", "Only the study’s creator or an administrator may do this.");
}

export async function loadRun(db: Database, { studyId, runId }: RunRef): Promise<RunRow> {
  const [run] = await db
    .select()
    .from(studyRuns)
    .where(and(eq(studyRuns.id, runId), eq(studyRuns.studyId, studyId)));
  return found(run, "The matcher");
}

/** Null for a job that serves the whole study. */
export const runOfJob = sql<string | null>`${jobs.payload} ->> 'runId'`;

export const jobsOfRun = ({ studyId, runId }: RunRef): SQL => and(eq(jobs.studyId, studyId), eq(runOfJob, runId))!;

export function sourceOf({ design, prints, model, fingerprint }: StudyRow): StudySource {
  return {
    design,
    model,
    fingerprint,
    prints: prints && { name: prints.name, path: storedPath(prints.sha256) },
    build: platform().build,
  };
}

/** For a `catch`: puts the refusal of a file or a design at its field of the form. */
export function refuseAt(field: string): (error: unknown) => never {
  return (error) => {
    if (!isInputError(error)) throw error;
    throw invalidField(field, [error.message, ...error.refusal.problems.slice(0, 3).map(describeProblem)].join(" "));
  };
}
