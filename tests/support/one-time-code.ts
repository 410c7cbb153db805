import { createHmac } from "node:crypto";

/** RFC 6238, written apart from the library that the app uses. `ahead` is in steps of 30 seconds. */
export function codeOf(key: string, ahead = 0, now = Date.now()) {
  const bits = [...key.replaceAll(" ", "")]
    .map((letter) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter).toString(2).padStart(5, "0"))
    .join("");
  const counter = Buffer.alloc(8);
  counter.writeUInt32BE(Math.floor(now / 30_000) + ahead, 4);
  const secret = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)));
  const digest = createHmac("sha1", secret).update(counter).digest();
  return String((digest.readUInt32BE(digest[19]! & 15) & 0x7fffffff) % 1e6).padStart(6, "0");
}
