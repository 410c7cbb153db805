import { isPlainObject } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { Database } from "@/db/types";
import { platform } from "./platform";

export interface Memory {
  kept: LRUCache<string, { stamp: string | null; value: unknown }>;
  loading: Map<string, Promise<unknown>>;
}

export function newMemory(): Memory {
  return {
    kept: new LRUCache({ max: 200, ttl: 60 * 60_000, ttlAutopurge: true, updateAgeOnGet: true }),
    loading: new Map(),
  };
}

/** Every request shares the value, so one that changes it must fail. */
function frozen<Value>(value: Value): Value {
  if (Object.isFrozen(value)) return value;
  if (value instanceof Map) value.forEach(frozen);
  if (Array.isArray(value) || isPlainObject(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/**
 * What `load` gives, for as long as the stamp stays the same. Read both through `db`.
 * Stamps never come again, so this holds across processes, inside a transaction and after a rollback.
 */
export async function remember<Value>(
  db: Database,
  { name, readStamp }: { name: string; readStamp: () => Promise<string> | string },
  load: (earlier?: Value) => Promise<Value>,
): Promise<Value> {
  const { memory, db: pool } = platform();
  const stamp = await readStamp();
  const earlier = memory.kept.get(name) as { stamp: string | null; value: Value } | undefined;
  if (earlier?.stamp === stamp) return earlier.value;
  async function renew(): Promise<Value> {
    const value = frozen(await load(earlier?.value));
    // A write during the load may have made it newer than its stamp, which an older snapshot can still ask for.
    // It then serves only as `earlier`, so that a long load among unbroken writes is not done again and again.
    memory.kept.set(name, { stamp: (await readStamp()) === stamp ? stamp : null, value });
    return value;
  }
  // A transaction holds the embedded database's one connection, so it would wait for ever for another's load.
  if (db !== pool) return renew();
  const key = `${name} ${stamp}`;
  const loading = memory.loading.get(key) ?? renew().finally(() => memory.loading.delete(key));
  memory.loading.set(key, loading);
  return loading as Promise<Value>;
}

/** For what follows from one remembered object alone. */
export function derived<From extends object, Value>(derive: (from: From) => Value): (from: From) => Value {
  const values = new WeakMap<From, Value>();
  return (from) => (values.has(from) ? values : values.set(from, frozen(derive(from)))).get(from)!;
}
