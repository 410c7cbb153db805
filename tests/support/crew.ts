import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { planSchema } from "@/lib/protocol/plan";
import { PLAN } from "@/tests/integration/support/samples";

let made = 0;

/** So many people who are alike, each with a code of their own. */
export const alike = (count: number, details = {}) =>
  Array.from({ length: count }, () => crewMemberSchema.parse({ subject: `S${++made}`, ...details }));

export const women = (count: number, details = {}) => alike(count, { gender: "female", ...details });
export const men = (count: number, details = {}) => alike(count, { gender: "male", ...details });

export const planWith = ({ quotas = [], leastAge = null, ...rest }: Record<string, unknown> = {}) =>
  planSchema.parse({ ...PLAN, profile: { ...PLAN.profile, quotas, leastAge }, ...rest });
