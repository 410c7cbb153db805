import type { StatsFs } from "node:fs";

/** What the embedded database needs to start: two segments of its write-ahead log. */
const LEAST_FREE_BYTES = 32 * 2 ** 20;

export const hasRoom = ({ bavail, bsize }: StatsFs): boolean => bavail * bsize >= LEAST_FREE_BYTES;
