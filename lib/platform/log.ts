import { pino } from "pino";

const logger = pino({ base: undefined }, process.stderr);

/** Logs the root cause alone, because Drizzle's wrapper quotes the query's parameters, and those may be personal. */
export function logError(error: unknown, during: string): void {
  if (error instanceof Error && error.cause) return logError(error.cause, during);
  logger.error({ error: error instanceof Error ? error.stack : error }, during);
}

export const UNEXPECTED = "Something went wrong on the server. Its log has the details.";
