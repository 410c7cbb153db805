import { z } from "zod";
import { InputError } from "@/lib/formats/input-error";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const PORT_HINT = "The port must be a whole number from 0 to 65535";

const configSchema = z.object({
  port: z.coerce.number(PORT_HINT).int(PORT_HINT).min(0, PORT_HINT).max(65535, PORT_HINT).default(3000),
  host: z.string().default("127.0.0.1"),
  data: z.string().default("data"),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "DATABASE_URL must begin with postgres://")
    .optional(),
  publicUrl: z
    .url({ protocol: /^https?$/, error: "UPPERBOUND_URL must be an address such as https://lab.example.org" })
    .transform((url) => new URL(url))
    .optional(),
  logLevel: z
    .enum(LOG_LEVELS, `UPPERBOUND_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}`)
    // Whoever watches a terminal wants the set-up link, and whoever keeps a log wants the requests.
    .default(() => (process.stderr.isTTY ? "warn" : "info")),
});

export type Config = z.output<typeof configSchema>;

export interface ServeOptions {
  port?: number;
  data?: string;
  host?: string;
  /** False leaves all jobs to other processes. */
  jobs?: boolean;
}

/** Options win over the environment, and an empty variable counts as unset. */
export function readConfig({ port, host, data }: ServeOptions): Config {
  const variable = (name: string): string | undefined => process.env[name] || undefined;
  const parsed = configSchema.safeParse({
    port: port ?? variable("PORT"),
    host: host ?? variable("UPPERBOUND_HOST"),
    data: data ?? variable("UPPERBOUND_DATA"),
    databaseUrl: variable("DATABASE_URL"),
    publicUrl: variable("UPPERBOUND_URL"),
    logLevel: variable("UPPERBOUND_LOG_LEVEL"),
  });
  if (!parsed.success) throw new InputError(parsed.error.issues.map(({ message }) => message).join("\n"));
  return parsed.data;
}
