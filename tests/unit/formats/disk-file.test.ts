import { mkdtemp, open, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DiskFile } from "@/lib/formats/disk-file";

const newPath = async () => join(await mkdtemp(join(tmpdir(), "disk-file-")), "file");

test("a file beyond 4 GiB has its whole size, and its end can be read", async () => {
  const path = await newPath();
  // The gap before it takes no room on the disk.
  const sparse = await open(path, "w");
  await sparse.write("the end", 5 * 2 ** 30);
  await sparse.close();

  const file = await DiskFile.open(path);
  expect(file.size).toBe(5 * 2 ** 30 + 7);
  expect(await file.slice(5 * 2 ** 30).text()).toBe("the end");
});

test("slices are those of a Blob with the same bytes", async () => {
  const path = await newPath();
  await writeFile(path, "0123456789");
  const [file, blob] = [await DiskFile.open(path), new Blob(["0123456789"])];
  for (const [from, to] of [
    [0, 10],
    [2, 7],
    [4, 4],
    [7, 2],
    [8, 99],
    [20, 30],
  ]) {
    expect(await file.slice(from, to).text()).toBe(await blob.slice(from, to).text());
    expect(await file.slice(1).slice(from, to).arrayBuffer()).toEqual(
      await blob.slice(1).slice(from, to).arrayBuffer(),
    );
  }
});
