import { open } from "node:fs/promises";

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export function syncFile(path: string): Promise<void> {
  return sync(path, "r+");
}

/** Makes a rename into the folder survive a power cut. Windows has no such call. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform !== "win32") await sync(path, "r");
}
