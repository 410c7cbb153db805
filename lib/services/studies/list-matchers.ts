import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import type { MatcherLabel } from "@/lib/whitebox/matchers/matcher";
import { configuredMatchers } from "./matchers";

export interface MatcherChoices {
  /** The built-in one comes first. */
  matchers: MatcherLabel[];
  /** Why it is the only one, if the server's file cannot be used. */
  trouble: string | null;
}

export const listMatchers = defineRead({
  name: "list-matchers",
  input: noInputSchema,
  permission: "lab.create-study",
  async run(): Promise<MatcherChoices> {
    const { specs, trouble } = await configuredMatchers();
    return { matchers: specs.map(({ label }) => label), trouble };
  },
});
