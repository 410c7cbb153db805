import { createHmac } from "node:crypto";
import { platform } from "./platform";

/** A hash that only this installation can make, so that it gives nothing away about the text. */
export function keyedHash(purpose: string, text = ""): string {
  return createHmac("sha256", platform().folder.secret).update(`${purpose}\n${text}`).digest("base64url");
}
