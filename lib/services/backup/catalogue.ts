import { query } from "@/db/raw-sql";
import type { Database } from "@/db/types";

/** Every other table is backed up. The queue's messages are in a schema of their own, and are made again from `jobs`. */
export const LEFT_OUT = [
  // Everyone signs in again, so a stolen archive's cookie key opens no door.
  "sign_ins",
  // A link that has been used since would work again.
  "account_links",
  "failed_attempts",
  // Their files are unfinished, and may hold names that an import would drop.
  "uploads",
];

export interface Table {
  name: string;
  /** Without those that the database derives. */
  columns: { name: string; type: string }[];
  primaryKey: string[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** From the database itself, which may be at another migration than this code. */
export async function listTables(db: Database): Promise<Table[]> {
  const rows = await query<{ described: string }>(
    db,
    `select json_build_object(
       'name', c.relname,
       'columns', (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
                   from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''),
       'primaryKey', array(select attname from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
                           where conrelid = c.oid and contype = 'p' order by array_position(conkey, attnum))
     )::text as described
     from pg_class c where relnamespace = 'public'::regnamespace and relkind = 'r' order by relname`,
  );
  return rows.map(({ described }) => JSON.parse(described) as Table).filter(({ name }) => !LEFT_OUT.includes(name));
}

export function listSequences(db: Database): Promise<{ name: string; value: string }[]> {
  return query(
    db,
    `select sequencename::text as name, last_value::text as value from pg_sequences
     where schemaname = 'public' and last_value is not null`,
  );
}

/** Whatever a server's own settings, a value's text is then complete and means the same, and no step is timed out. */
export async function useExactText(tx: Database): Promise<void> {
  await query(
    tx,
    `select set_config(name, value, true) from (values
       ('timezone', 'UTC'), ('datestyle', 'ISO, YMD'), ('intervalstyle', 'iso_8601'), ('extra_float_digits', '3'),
       ('bytea_output', 'hex'), ('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0')
     ) as settings (name, value)`,
  );
}
