import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { users } from "@/db/schema/users";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { platform } from "@/lib/platform/platform";
import { startPlatform } from "@/lib/platform/start-platform";
import { createDatabase } from "./postgres";
import { ada, cem, eve, mia, PASSWORD, rita } from "./users";

declare module "vitest" {
  interface ProvidedContext {
    template: { data: string; database?: string };
  }
}

/** Migrates one installation and adds the fixture users. Each test file starts from a copy of it. */
export default async function makeTemplate(project: TestProject) {
  const data = await mkdtemp(join(tmpdir(), "upperbound-template-"));
  const database = await createDatabase();
  const stop = await startPlatform({ data, databaseUrl: database?.url, jobKinds: [] });
  const passwordHash = await hashPassword(PASSWORD);
  await platform()
    .db.insert(users)
    .values([ada, mia, eve, cem, rita].map((user) => ({ ...user, passwordHash })));
  await stop();

  project.provide("template", { data, database: database?.name });
  return async () => {
    await database?.drop();
    await rm(data, { recursive: true });
  };
}
