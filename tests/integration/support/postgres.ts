import { randomUUID } from "node:crypto";
import postgres from "postgres";

/** A server on which tests may create databases. Never DATABASE_URL, which may be a lab's own. */
export const testServer = process.env.UPPERBOUND_TEST_POSTGRES;

async function administer(statement: string) {
  const sql = postgres(testServer!, { max: 1 });
  await sql.unsafe(statement).finally(() => sql.end());
}

/** A new database on the test server, or undefined when tests run on the embedded one. */
export async function createDatabase(template = "template0") {
  if (!testServer) return undefined;
  const name = `upperbound_test_${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name} template ${template}`);
  const url = Object.assign(new URL(testServer), { pathname: name }).href;
  return { name, url, drop: () => administer(`drop database ${name} with (force)`) };
}
