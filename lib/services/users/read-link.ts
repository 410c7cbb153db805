import { defineRead } from "@/lib/platform/service";
import { userOfLink } from "./links";
import { linkSchema } from "./schemas";

/** Whose link this is. Looking does not use it up. */
export const readLink = defineRead({
  name: "read-link",
  input: linkSchema,
  permission: "anyone",
  async run({ db, input }) {
    const { name, email } = await userOfLink(db, input.token);
    return { name, email };
  },
});
