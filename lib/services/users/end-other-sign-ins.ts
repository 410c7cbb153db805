import { endSignInsOf } from "@/lib/platform/auth/sign-ins";
import { defineWrite } from "@/lib/platform/service";
import { keepSignInSchema } from "./schemas";

export const endOtherSignIns = defineWrite({
  name: "end-other-sign-ins",
  input: keepSignInSchema,
  permission: "lab.use",
  async run({ tx, actor: { id, name }, input }) {
    const ended = await endSignInsOf(tx, id, input.keepSignInId);
    return { result: null, audit: ended > 0 ? { record: { type: "sign-in", id, name }, after: { ended } } : null };
  },
});
