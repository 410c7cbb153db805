import { respond } from "@/app/api/respond";
import { getPublicKey } from "@/lib/services/lab/get-public-key";

export function GET(): Promise<Response> {
  return respond(async (actor) => {
    const { publicKey } = await getPublicKey(actor, {});
    return new File([publicKey], "lab-public-key.pem", { type: "application/x-pem-file" });
  });
}
