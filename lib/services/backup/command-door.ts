// The embedded database has room for one process, so `upperbound backup` asks the server that has it open. The door is
// a listener of its own on the loopback address, and its token opens nothing else.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError, isInputError } from "@/lib/formats/input-error";
import { createJson, readJson } from "@/lib/platform/data-folder";
import { logError } from "@/lib/platform/log";
import { recordBackup } from "./history";
import { type BackupSummary, summaryOf } from "./manifest";
import { type Lab, takeSnapshot } from "./take-snapshot";
import { archiveOf } from "./write-archive";

export const DOOR_FILE = "server.json";
const HOST = "127.0.0.1";

/** Each side shows that it knows the token and neither sends it, since after a crash anything may have the port. */
const proofOf = (token: string, ...said: string[]): string =>
  createHmac("sha256", token).update(said.join("\n")).digest("hex");

function proves({ headers }: IncomingMessage, expected: string): boolean {
  const given = Buffer.from(String(headers.proof));
  return given.length === expected.length && timingSafeEqual(given, Buffer.from(expected));
}

/** It comes after the archive, as a trailer. */
type Outcome = { summary: BackupSummary } | { fault: string };

/** Returns the function that closes the door. */
export async function answerBackupCommand(lab: Lab): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString("base64url");
  const sent = new Map<string, BackupSummary>();

  async function send(nonce: string, response: ServerResponse): Promise<BackupSummary> {
    const snapshot = await takeSnapshot(lab);
    // Not the stream's own error, which would end the response before its cause is told.
    let fault: unknown;
    async function* bytes(): AsyncIterable<Uint8Array> {
      try {
        yield* archiveOf(snapshot);
      } catch (error) {
        fault = error;
      }
    }
    await pipeline(bytes, response, { end: false });
    if (fault) throw fault;
    sent.set(nonce, summaryOf(snapshot.manifest));
    return sent.get(nonce)!;
  }

  /** Only now is it a backup: the command has it on disk. */
  async function confirm(nonce: string): Promise<BackupSummary> {
    const summary = sent.get(nonce);
    if (!summary) throw new InputError("The server did not send this backup.");
    sent.delete(nonce);
    await recordBackup(lab.db, null, "finish-backup", summary);
    return summary;
  }

  const server = createServer(async (asked, response) => {
    const nonce = String(asked.headers.nonce);
    if (!proves(asked, proofOf(token, "ask", asked.url!, nonce))) return void response.writeHead(403).end();
    response.writeHead(200, { Proof: proofOf(token, "answer", nonce), Trailer: "Outcome" });
    const outcome: Outcome = await (asked.url === "/kept" ? confirm(nonce) : send(nonce, response)).then(
      (summary) => ({ summary }),
      (error: unknown) => {
        const isExplained = isInputError(error) || response.destroyed;
        return { fault: (isExplained ? (error as Error) : logError(error, "backup")).message };
      },
    );
    response.addTrailers({ Outcome: Buffer.from(JSON.stringify(outcome)).toString("base64") });
    response.end();
  });
  await once(server.listen(0, HOST), "listening");
  const path = join(lab.folder.root, DOOR_FILE);
  await rm(path, { force: true });
  await createJson(path, { port: (server.address() as AddressInfo).port, token });

  return async () => {
    server.close().closeAllConnections();
    await rm(path, { force: true });
  };
}

/** Hands the running server's archive to `keep`, and then tells the server that it has been kept. */
export async function askServer(
  root: string,
  keep: (archive: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<BackupSummary> {
  const silent = (): never => {
    throw new InputError(`Something has ${root} open and does not answer. A server may be starting: try again.`);
  };
  const door = z.object({ port: z.int().min(1).max(65_535), token: z.string() });
  const { port, token } = await readJson(join(root, DOOR_FILE), door).catch(silent);
  const nonce = randomBytes(16).toString("hex");

  async function ask(path: string): Promise<IncomingMessage> {
    const headers = { Nonce: nonce, Proof: proofOf(token, "ask", path, nonce) };
    const asking = request({ host: HOST, port, path, method: "POST", headers, agent: false }).end();
    const [answer] = (await once(asking, "response").catch(silent)) as [IncomingMessage];
    if (proves(answer, proofOf(token, "answer", nonce))) return answer;
    answer.destroy();
    return silent();
  }

  function outcomeOf({ trailers }: IncomingMessage): BackupSummary {
    const outcome: Outcome = JSON.parse(Buffer.from(trailers.outcome!, "base64").toString());
    if ("fault" in outcome) throw new InputError(outcome.fault);
    return outcome.summary;
  }

  async function* archive(): AsyncIterable<Uint8Array> {
    const answer = await ask("/backup");
    try {
      yield* answer;
    } catch {
      throw new InputError("The server stopped during the backup, so none was kept.");
    }
    outcomeOf(answer);
  }

  await keep(archive());
  const confirmed = await ask("/kept");
  await once(confirmed.resume(), "end");
  return outcomeOf(confirmed);
}
