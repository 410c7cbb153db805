import { z } from "zod";
import { InputError } from "@/lib/formats/input-error";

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
});

export interface ServeOptions {
  port?: number;
  data?: string;
  host?: string;
}

/** Options win over the environment, and an empty variable counts as unset. */
export function readConfig({ port, host, data }: ServeOptions): z.output<typeof configSchema> {
  const variable = (name: string): string | undefined => process.env[name] || undefined;
  const parsed = configSchema.safeParse({
    port: port ?? variable("PORT"),
    host: host ?? variable("UPPERBOUND_HOST"),
    data: data ?? variable("UPPERBOUND_DATA"),
    databaseUrl: variable("DATABASE_URL"),
    publicUrl: variable("UPPERBOUND_URL"),
  });
  if (!parsed.success) throw new InputError(parsed.error.issues.map(({ message }) => message).join("\n"));
  return parsed.data;
}
