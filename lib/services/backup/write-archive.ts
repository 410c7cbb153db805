import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { InputError } from "@/lib/formats/input-error";
import { webStream } from "@/lib/formats/web-stream";
import { ZIP_OPTIONS } from "@/lib/formats/zip-entries";
import { MANIFEST_FILE, type Part, partsOf } from "./manifest";
import { discardSnapshot, type Snapshot } from "./take-snapshot";

async function* checkedBytes(folder: string, { path, sha256 }: Part): AsyncIterable<Uint8Array> {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(join(folder, path), { highWaterMark: 2 ** 20 })) {
    hash.update(bytes);
    yield bytes;
  }
  if (hash.digest("hex") !== sha256)
    throw new InputError(`${path} does not match its hash. Copy it into the data folder from an earlier backup.`);
}

async function fill(output: WritableStream, { path, manifest }: Snapshot): Promise<void> {
  const zip = new ZipWriter(output, { ...ZIP_OPTIONS, unixMode: 0o600 });
  await zip.add(MANIFEST_FILE, new TextReader(JSON.stringify(manifest)));
  for (const part of partsOf(manifest)) {
    // Compressing gigabytes of scores would take many times as long as copying them.
    await zip.add(part.path, webStream(checkedBytes(path, part)), { level: part.path.startsWith("rows/") ? 6 : 0 });
  }
  await zip.close();
}

/**
 * The ZIP, made as it is read, after which the snapshot is discarded. A ZIP's index comes last, so one that ends in an
 * error or is cut off cannot pass for whole.
 */
export async function* archiveOf(snapshot: Snapshot): AsyncGenerator<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream({ start: (pipe) => void (fail = (error) => pipe.error(error)) });
  const filling = fill(writable, snapshot).catch((error: unknown) => fail(error));
  try {
    yield* readable as unknown as AsyncIterable<Uint8Array>;
  } finally {
    await filling;
    await discardSnapshot(snapshot.path);
  }
}
