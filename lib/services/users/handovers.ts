import { eq, ne, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { handovers, users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { foldWord } from "@/lib/formats/words";
import type { Actor } from "@/lib/platform/permissions";

type Named = Pick<Actor, "id" | "name">;

export interface Handover {
  user: Named;
  maker: Named;
  madeAt: Date;
  confirmedBy: string | null;
  linkUsed: boolean;
  version: number;
}

/** Without mail a link passes through its maker's hands, so nothing shows who used it until a colleague says. */
export async function noteHandover(tx: Database, userId: string, madeBy: string): Promise<void> {
  await tx
    .insert(handovers)
    .values({ userId, madeBy })
    .onConflictDoUpdate({
      target: handovers.userId,
      set: { madeBy, madeAt: sql`now()`, confirmedBy: null, version: sql`${handovers.version} + 1` },
    });
}

/** A report names people, so a second account under one name is as good as the first. */
export async function noteNamesake(tx: Database, { id, name }: Named, madeBy: string): Promise<void> {
  const others = await tx.select({ name: users.name }).from(users).where(ne(users.id, id));
  if (others.some((other) => foldWord(other.name) === foldWord(name))) await noteHandover(tx, id, madeBy);
}

export function loadHandovers(db: Database, which: SQL | undefined): Promise<Handover[]> {
  const [maker, confirmer] = [alias(users, "maker"), alias(users, "confirmer")];
  return db
    .select({
      user: { id: users.id, name: users.name },
      maker: { id: maker.id, name: maker.name },
      madeAt: handovers.madeAt,
      confirmedBy: confirmer.name,
      linkUsed: sql<boolean>`${users.passwordHash} is not null`,
      version: handovers.version,
    })
    .from(handovers)
    .innerJoin(users, eq(users.id, handovers.userId))
    .innerJoin(maker, eq(maker.id, handovers.madeBy))
    .leftJoin(confirmer, eq(confirmer.id, handovers.confirmedBy))
    .where(which)
    .orderBy(users.name, users.email);
}

export async function loadHandover(db: Database, userId: string): Promise<Handover | undefined> {
  return (await loadHandovers(db, eq(handovers.userId, userId)))[0];
}

export const isOpen = (handover?: Handover): boolean => handover?.confirmedBy === null;
