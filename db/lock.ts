import { closeSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";

/** The operating system's lock on a file, which ends with its process. Gives its release, or null if another holds it. */
export function takeLock(path: string): (() => void) | null {
  const file = openSync(path, "a", 0o600);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  return null;
}
