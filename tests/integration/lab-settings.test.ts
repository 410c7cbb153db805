import { randomBytes } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { LAB_CHAIN } from "@/lib/platform/audit";
import * as services from "@/lib/services/registry";
import { history, sha256, useLab } from "./support/lab";
import { ada, cem, mia } from "./support/users";

useLab();

function chunk(name: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

function header(width: number, height: number, interlace = 0) {
  const data = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, interlace]);
  data.writeUInt32BE(width);
  data.writeUInt32BE(height, 4);
  return chunk("IHDR", data);
}

const png = (...chunks: Buffer[]) =>
  Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks, chunk("IEND", Buffer.alloc(0))]);
const rows = (width: number, count: number) =>
  deflateSync(
    Buffer.concat(Array.from({ length: count }, () => Buffer.concat([Buffer.of(0), randomBytes(4 * width)]))),
  );
const PIXELS = chunk("IDAT", rows(20, 10));
const GOOD = png(header(20, 10), PIXELS);

async function save(logo: Buffer | null, more = {}) {
  const { version } = await services.getLabSettings(mia, {});
  const lab = { name: "Synthetic lab", logo: logo && { png: logo.toString("base64") } };
  return services.updateLab(mia, { version, lab, reportPrefix: "SL", ...more });
}

test("the one-person switch is off until an administrator gives a reason, and an edit leaves it alone", async () => {
  expect(await services.getLabSettings(cem, {})).toMatchObject({ allowSelfApproval: false, reportPrefix: "TR" });
  await save(null, { allowSelfApproval: true });
  expect((await services.getLabSettings(cem, {})).allowSelfApproval).toBe(false);
  await expect(services.setSelfApproval(ada, { allowSelfApproval: true, reason: " " })).rejects.toThrow(
    "Give a reason",
  );

  await services.setSelfApproval(ada, { allowSelfApproval: true, reason: "Working alone" });
  expect((await history(LAB_CHAIN))[0]).toMatchObject({
    before: { allowSelfApproval: false },
    after: { allowSelfApproval: true },
    reason: "Working alone",
  });
  await save(null, { reportPrefix: "SL-2" });
  expect(await services.getLabSettings(cem, {})).toMatchObject({ allowSelfApproval: true, reportPrefix: "SL-2" });
  await expect(save(null, { version: 1 })).rejects.toMatchObject({ code: "conflict" });
  await expect(save(null, { reportPrefix: "../x" })).rejects.toThrow("letters and digits");
});

test("a logo keeps its pixels and nothing else, and the history has only its hash", async () => {
  const { version } = await save(png(header(20, 10), chunk("iCCP", Buffer.from("rubbish")), PIXELS));
  const stored = Buffer.from((await services.getLabSettings(cem, {})).lab.logo!.png, "base64");
  expect(PNG.sync.read(stored).data).toEqual(PNG.sync.read(GOOD).data);
  expect(stored.includes("iCCP")).toBe(false);
  const [entry] = await history(LAB_CHAIN);
  expect(entry!.after).toEqual({
    name: "Synthetic lab",
    address: "",
    accreditation: "",
    logoSha256: sha256(stored),
    reportPrefix: "SL",
  });
  expect(await save(stored)).toEqual({ version });
});

test("the largest logo can be read back, though it does not compress", async () => {
  await save(png(header(100, 1200), chunk("IDAT", rows(100, 1200))));
  expect((await services.getLabSettings(cem, {})).lab.logo!.png.length).toBeGreaterThan(640_000);
});

test.each([
  ["a JPEG", Buffer.from("ffd8ffe0".repeat(20), "hex"), "not a PNG"],
  ["a file cut short", GOOD.subarray(0, 300), "damaged"],
  ["a file without its end", GOOD.subarray(0, -12), "damaged"],
  ["a changed byte", Buffer.from(GOOD).fill(GOOD[100]! ^ 1, 100, 101), "damaged"],
  ["no pixels", png(header(20, 10)), "damaged"],
  ["too few rows", png(header(20, 10), chunk("IDAT", rows(20, 9))), "damaged"],
  ["pixels cut short", png(header(20, 10), chunk("IDAT", rows(20, 10).subarray(0, 500))), "damaged"],
  ["a second header", png(header(20, 10), header(30_000, 30_000), PIXELS), "damaged"],
  ["a vast picture", png(header(30_000, 30_000), PIXELS), "30000 × 30000"],
  ["interlacing", png(header(20, 10, 1), PIXELS), "interlaced"],
])("a logo is refused: %s", async (_name, logo, message) => {
  await expect(save(logo)).rejects.toMatchObject({ fields: { "lab.logo": expect.stringContaining(message) } });
});
