// This reaches into PGlite's internals, so its version is pinned and tests watch both repairs.
import { fsyncSync, statfsSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { btree_gist } from "@electric-sql/pglite/contrib/btree_gist";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { hasRoom } from "./free-space";

interface Stream {
  nfd?: number;
  node: { isFolder: boolean };
}

interface Module {
  NODEFS: { stream_ops: object };
  FS: { streams: (Stream | null)[]; close(stream: Stream): void };
  _PostgresMainLoopOnce(): void;
  stackRestore(pointer: number): void;
}

/** The status with which PostgreSQL leaves its loop after an ordinary error. */
const ORDINARY_ERROR = 100;

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** PGlite's file system ignores fsync. */
class DurableFS extends NodeFS {
  module!: Module;

  override init(...[pglite, options]: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const addFsync = (module: unknown): void => {
      this.module = module as Module;
      Object.assign(this.module.NODEFS.stream_ops, {
        fsync({ nfd, node }: Stream): number {
          // Windows cannot sync a folder.
          if (process.platform !== "win32" || !node.isFolder) fsyncSync(nfd!);
          return 0;
        },
      });
    };
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

/** After a panic, as when its log cannot be written, PGlite would spin for ever. This makes it refuse all work. */
function stopOnPanic(client: PGlite, module: Module, folder: string, onPanic: () => void): void {
  const { _PostgresMainLoopOnce: step, FS } = module;
  const refuse = (): never => {
    const code = hasRoom(statfsSync(folder)) ? "57P02" : "ENOSPC";
    throw Object.assign(new Error("The embedded database has stopped"), { code, severity: "PANIC" });
  };
  module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === ORDINARY_ERROR) throw error;
      // Its loop swallows every error but one from the first of these. The others would run the dead engine again.
      Object.assign(module, { stackRestore: refuse, _PostgresSendReadyForQueryIfNecessary: refuse });
      client.execProtocolRawSync = refuse;
      for (const stream of FS.streams) if (stream?.nfd) FS.close(stream);
      onPanic();
      throw error;
    }
  };
}

export type Engine = Pick<PGlite, "query" | "exec" | "transaction" | "close">;

/** PGlite, started again on the next call after a panic. It then replays its log, as after any crash. */
export function engineIn(folder: string): Engine {
  let running: Promise<PGlite> | undefined;

  async function start(): Promise<PGlite> {
    if (!hasRoom(statfsSync(folder)))
      throw Object.assign(new Error("The embedded database has no room to start"), { code: "ENOSPC" });
    const fs = new DurableFS(folder);
    const client = await PGlite.create({ fs, startParams: START_PARAMS, extensions: { btree_gist, pg_trgm } });
    stopOnPanic(client, fs.module, folder, () => (running = undefined));
    return client;
  }

  function live(): Promise<PGlite> {
    return (running ??= start().catch((error: unknown) => {
      running = undefined;
      throw error;
    }));
  }

  return {
    query: async (...args) => (await live()).query(...args),
    exec: async (...args) => (await live()).exec(...args),
    transaction: async (run) => (await live()).transaction(run),
    close: async () => (await running?.catch(() => {}))?.close(),
  };
}
