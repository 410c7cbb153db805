import { z } from "zod";
import type { Database } from "@/db/types";
import { appendAudit, chainOf, type Change, lockChain } from "./audit";
import { authorise, type Scope, signedIn } from "./authorise";
import { parseInput, ServiceError } from "./errors";
import { oncePerKey, withoutPasswords } from "./idempotency";
import { logError, noteCall } from "./log";
import type { Actor, Permission } from "./permissions";
import { platform } from "./platform";

type Access = Permission | "anyone";
type ActorFor<A extends Access> = A extends "anyone" ? null : Actor;

const callOptionsSchema = z.object({
  idempotencyKey: z.string().min(1).max(200).optional(),
  /** What makes a call with that key the same call, where a retry's input differs, as by the id of a new upload. */
  sameAs: z.unknown().optional(),
});
export type CallOptions = z.input<typeof callOptionsSchema>;

interface ReadOptions {
  /** Shared by the reads of one request, so that each permission is looked up once. */
  admitted?: Map<string, Promise<Actor | null>>;
}

interface Declaration<Schema extends z.ZodType, A extends Access> {
  /** Its address in the registry, and for a write the action in the audit trail. */
  name: string;
  /** A `campaignId` in it, or else a `studyId`, names what the caller must belong to. */
  input: Schema;
  permission: A;
}

/** A use case: call it with whoever is signed in, and an input that it will check for itself. */
export interface Service<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  (actor: Actor | null, input: z.input<Schema>, options?: CallOptions & ReadOptions): Promise<Result>;
  declaration: Declaration<Schema, Access>;
}

interface ReadContext<Schema extends z.ZodType, A extends Access> {
  db: Database;
  actor: ActorFor<A>;
  input: z.output<Schema>;
}

interface WriteContext<Schema extends z.ZodType, A extends Access> {
  tx: Database;
  actor: ActorFor<A>;
  input: z.output<Schema>;
}

interface Written<Result> {
  /** Plain JSON, because a retry is answered from storage. */
  result: Result;
  /** Null only where no lasting record changed. `chain` is for a write that creates or ends its scope. */
  audit: (Change & { chain?: string }) | null;
}

function parse<Schema extends z.ZodType>(
  { name, input: schema, permission }: Declaration<Schema, Access>,
  caller: Actor | null,
  raw: unknown,
): { input: z.output<Schema>; scope: Scope; version?: number } {
  noteCall(name, caller?.id);
  if (permission !== "anyone") signedIn(caller);
  const input = parseInput(schema, raw);
  const { campaignId, studyId, version } = input as Scope & { version?: number };
  return { input, scope: { campaignId, studyId }, version };
}

async function admit<A extends Access>(
  db: Database,
  caller: Actor | null,
  permission: A,
  scope: Scope,
): Promise<ActorFor<A>> {
  return (permission === "anyone" ? null : await authorise(db, caller, permission, scope)) as ActorFor<A>;
}

export function defineRead<Schema extends z.ZodType, A extends Access, Result>(
  declaration: Declaration<Schema, A> & {
    run(context: ReadContext<Schema, A>): Promise<Result>;
  },
): Service<Schema, Result> {
  async function call(caller: Actor | null, raw: unknown, { admitted }: ReadOptions = {}): Promise<Result> {
    const { input, scope } = parse(declaration, caller, raw);
    const { db } = platform();
    const key = JSON.stringify([caller?.id, declaration.permission, scope]);
    const admission = admitted?.get(key) ?? admit(db, caller, declaration.permission, scope);
    admitted?.set(key, admission);
    return declaration.run({ db, input, actor: (await admission) as ActorFor<A> });
  }
  return Object.assign(call, { declaration });
}

/** The one road for a write: parse, open a transaction, authorise, check key and version, write, audit. */
export function defineWrite<
  Schema extends z.ZodType,
  A extends Access,
  Result,
  Current extends { version: number } | undefined = undefined,
  Prepared = undefined,
>(
  declaration: Declaration<Schema, A> & {
    /** The result holds a secret, such as a token or a one-time link, and so is never stored for a retry. */
    shownOnce?: boolean;
    /** Slow work that changes nothing, such as reading a file. It is done before the transaction opens. */
    prepare?(context: ReadContext<Schema, A>): Promise<Prepared>;
    /** Loads the record that the write edits. Its version must still be the input's `version`. */
    current?(context: WriteContext<Schema, A>): Promise<Current>;
    run(context: WriteContext<Schema, A> & { prepared: Prepared }, current: Current): Promise<Written<Result>>;
    /** Removes files, which no rollback could bring back, after the commit. What it misses is left to the sweep. */
    tidy?(context: { db: Database; input: z.output<Schema> }): Promise<void>;
  },
): Service<Schema, Result> {
  const { name, permission, shownOnce } = declaration;

  async function call(caller: Actor | null, raw: unknown, options: CallOptions = {}): Promise<Result> {
    const { input, scope, version } = parse(declaration, caller, raw);
    const { idempotencyKey: key, sameAs = withoutPasswords(input) } = parseInput(callOptionsSchema, options);
    const chain = chainOf(scope);
    const { db, queue } = platform();
    const prepared = (await declaration.prepare?.({
      db,
      input,
      actor: await admit(db, caller, permission, scope),
    })) as Prepared;

    const outcome = await db.transaction(async (tx) => {
      await lockChain(tx, chain);
      const actor = await admit(tx, caller, permission, scope);

      async function write(): Promise<Result> {
        const current = await declaration.current?.({ tx, actor, input });
        if (current && current.version !== version) {
          throw new ServiceError(
            "conflict",
            "Someone else changed this after you opened it. Reload to see their change.",
          );
        }
        const { result, audit } = await declaration.run({ tx, actor, input, prepared }, current as Current);
        if (audit) await appendAudit(tx, audit.chain ?? chain, actor, name, audit);
        return result;
      }

      return key && actor
        ? oncePerKey(tx, { userId: actor.id, key, request: [name, sameAs], shownOnce }, write)
        : write();
    });
    queue.wake();
    await declaration.tidy?.({ db, input }).catch((error) => logError(error, name));
    return outcome;
  }
  return Object.assign(call, { declaration });
}
