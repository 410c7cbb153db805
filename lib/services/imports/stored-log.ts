import { readFileSync } from "node:fs";
import type { LogRow } from "@/lib/formats/attempt";

/** An imported log is kept as the JSON of its rows. */
export const readStoredLog = (path: string): LogRow[] => JSON.parse(readFileSync(path, "utf8"));
