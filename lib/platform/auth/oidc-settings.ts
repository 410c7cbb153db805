import { z } from "zod";
import { InputError } from "@/lib/formats/input-error";

const ISSUER_HINT = "UPPERBOUND_OIDC_ISSUER must be an https address, or an http one on this machine";

const settingsSchema = z.object({
  issuer: z.url(ISSUER_HINT).regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/, ISSUER_HINT),
  clientId: z.string("UPPERBOUND_OIDC_CLIENT_ID must be set"),
  clientSecret: z.string("UPPERBOUND_OIDC_CLIENT_SECRET must be set"),
  name: z.string().default("your organisation"),
});

export type OidcSettings = z.output<typeof settingsSchema>;

/** Null unless single sign-on is asked for. Half a configuration is refused. */
export function oidcSettings(): OidcSettings | null {
  const variable = (name: string): string | undefined => process.env[`UPPERBOUND_OIDC_${name}`] || undefined;
  const given = {
    issuer: variable("ISSUER"),
    clientId: variable("CLIENT_ID"),
    clientSecret: variable("CLIENT_SECRET"),
    name: variable("NAME"),
  };
  if (!Object.values(given).some(Boolean)) return null;
  const parsed = settingsSchema.safeParse(given);
  if (!parsed.success) throw new InputError([...new Set(parsed.error.issues.map(({ message }) => message))].join("\n"));
  return parsed.data;
}
