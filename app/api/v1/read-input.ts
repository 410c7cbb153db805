import type { ReadableStream } from "node:stream/web";
import { attempt, isPlainObject, mapValues } from "es-toolkit";
import { z } from "zod";
import { formatCount } from "@/lib/formats/numbers";
import { invalidField, parseInput, ServiceError } from "@/lib/platform/errors";
import type { Endpoint } from "./endpoint";
import { API_LIMITS } from "./limits";

type Fields = Record<string, z.ZodType>;

export async function* piecesOf(request: Request): AsyncGenerator<Uint8Array> {
  try {
    // Cancelling would close the connection before a refusal has been sent.
    yield* (request.body as ReadableStream | null)?.values({ preventCancel: true }) ?? [];
  } catch {
    throw new ServiceError("invalid", "The request ended before its body did.");
  }
}

async function readBytes(request: Request): Promise<Buffer> {
  const refuseOver = (size: number): void => {
    if (size > API_LIMITS.jsonBytes)
      throw new ServiceError("too-large", `A JSON body may hold at most ${API_LIMITS.jsonBytes / 2 ** 20} MiB.`);
  };
  refuseOver(Number(request.headers.get("Content-Length")));
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of piecesOf(request)) {
    refuseOver((size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Here, because a schema would first describe every fault of every item. */
function refuseLongList(_: string, value: unknown): unknown {
  if (Array.isArray(value) && value.length > API_LIMITS.listLength)
    throw new RangeError(`a list may have at most ${formatCount(API_LIMITS.listLength)} items`);
  return value;
}

async function readJson(request: Request): Promise<object> {
  const bytes = await readBytes(request);
  const [error, body] = attempt<unknown, Error>(() =>
    JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}", refuseLongList),
  );
  if (error) throw new ServiceError("invalid", `The body cannot be read as JSON: ${error.message}`);
  if (!isPlainObject(body)) throw new ServiceError("invalid", "The body must be a JSON object.");
  return body;
}

/** An address holds only text. Where a field takes none, the text is JSON: a number, or a mapping. */
function typed(texts: Record<string, string>, fields: Fields): object {
  return mapValues(texts, (text, name) => {
    const faults = Object.hasOwn(fields, name) ? fields[name]!.safeParse(text).error?.issues : undefined;
    return faults?.some(({ code }) => code === "invalid_type") ? (attempt(() => JSON.parse(text))[1] ?? text) : text;
  });
}

/** Unknown fields are refused, since a mistyped option would otherwise be ignored in silence. */
export async function readInput(
  { fields, takesBytes, method }: Endpoint,
  request: Request,
  segments: Record<string, string>,
): Promise<object> {
  const path = z.object(fields.path).safeParse(typed(segments, fields.path));
  if (!path.success)
    throw new ServiceError("not-found", `The address has no valid ${path.error.issues[0]!.path.join()}.`);

  const { searchParams } = new URL(request.url);
  const repeated = [...searchParams.keys()].find((name) => searchParams.getAll(name).length > 1);
  if (repeated) throw invalidField(repeated, `Give ${repeated} only once.`);
  const query = parseInput(z.strictObject(fields.query), typed(Object.fromEntries(searchParams), fields.query));

  const body = takesBytes || method === "GET" ? {} : parseInput(z.strictObject(fields.body), await readJson(request));
  return { ...body, ...query, ...path.data };
}
