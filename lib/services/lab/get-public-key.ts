import { defineRead } from "@/lib/platform/service";
import { publicSigningKey } from "@/lib/platform/signing-key";
import { noInputSchema } from "@/lib/services/schemas";

export const getPublicKey = defineRead({
  name: "get-public-key",
  input: noInputSchema,
  permission: "lab.use",
  run: () => publicSigningKey(),
});
