import { eq, inArray, sql, type Column } from "drizzle-orm";
import { sortBy } from "es-toolkit";
import { auditChains, auditEntries } from "@/db/schema/audit";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { defineRead } from "@/lib/platform/service";
import { actionLabel } from "./actions";
import { kindLabel, kindsFor } from "./record-kinds";
import { wholeChain } from "./records";
import { chainSchema } from "./schemas";

type Choices = { value: string; label: string }[];

export interface HistoryChoices {
  person: Choices;
  action: Choices;
  type: Choices;
  /** The kinds of record that the reader's role may not see. */
  withheld: string[];
  length: number;
}

/** Hops from value to value along the column's index, where `distinct` would read every entry. */
async function valuesOf(db: Database, chain: string, column: Column): Promise<string[]> {
  const least = sql`select min(${column}) from ${auditEntries} where ${auditEntries.chain} = ${chain}`;
  const rows = await db.select({ value: sql<string>`value` }).from(
    sql`(with recursive hops(value) as (
      (${least}) union all select (${least} and ${column} > hops.value) from hops where value is not null
    ) select value from hops where value is not null) found`,
  );
  return rows.map(({ value }) => value);
}

const labelled = (values: string[], labelOf: (value: string) => string): Choices =>
  sortBy(
    values.map((value) => ({ value, label: labelOf(value) })),
    ["label"],
  );

/** What the filters of a history can offer. */
export const getHistoryChoices = defineRead({
  name: "get-history-choices",
  input: chainSchema,
  permission: "lab.use",
  async run({ db, actor, input: { campaignId } }): Promise<HistoryChoices> {
    const chain = await wholeChain(db, actor, campaignId);
    const { shown, hidden } = kindsFor(actor, campaignId);
    const [head] = await db.select().from(auditChains).where(eq(auditChains.chain, chain));
    const actors = await valuesOf(db, chain, auditEntries.actorId);
    // An action is named after its kind of record, as "record-call" is.
    const actions = (await valuesOf(db, chain, auditEntries.action)).filter(
      (action) => !hidden.some((type) => action.endsWith(`-${type}`)),
    );
    return {
      person: await db
        .select({ value: users.id, label: users.name })
        .from(users)
        .where(inArray(sql`${users.id}::text`, actors))
        .orderBy(users.name),
      action: labelled(actions, actionLabel),
      type: labelled(shown, kindLabel),
      withheld: hidden.map(kindLabel),
      length: head?.length ?? 0,
    };
  },
});
