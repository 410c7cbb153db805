/** Reads only as fast as it is read. */
export function webStream(pieces: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  // @ts-expect-error Node has had this since 20.6, and the DOM's types lack it.
  return ReadableStream.from(pieces);
}
