import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { Readable } from "node:stream";

interface Span {
  path: string;
  start: number;
  end: number;
}

/** A file that is read only when it is asked for. Node 20's `openAsBlob` takes a size modulo 4 GiB, and so cuts files short. */
export class DiskFile extends File {
  private constructor(
    private readonly span: Span,
    name: string,
    type: string,
  ) {
    super([], name, { type });
    Object.defineProperty(this, "size", { value: span.end - span.start });
  }

  static async open(path: string, name = "", type = ""): Promise<DiskFile> {
    const file = await open(path);
    const { size } = await file.stat().finally(() => file.close());
    return new DiskFile({ path, start: 0, end: size }, name, type);
  }

  /** Positions count from the start. */
  override slice(from = 0, to = this.size): DiskFile {
    const { path, start } = this.span;
    const end = start + Math.min(to, this.size);
    return new DiskFile({ path, start: Math.min(start + from, end), end }, this.name, this.type);
  }

  override stream(): ReturnType<Blob["stream"]> {
    const { path, start, end } = this.span;
    const bytes =
      end > start ? createReadStream(path, { start, end: end - 1, highWaterMark: 2 ** 20 }) : Readable.from([]);
    return Readable.toWeb(bytes) as ReturnType<Blob["stream"]>;
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return new Response(this.stream()).arrayBuffer();
  }

  override async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await this.arrayBuffer());
  }

  override text(): Promise<string> {
    return new Response(this.stream()).text();
  }
}
