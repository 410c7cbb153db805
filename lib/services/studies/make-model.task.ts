import { readFile } from "node:fs/promises";
import { refuseFile } from "@/lib/formats/input-error";
import { sizeOf, type Source } from "@/lib/formats/source";
import { fitFile } from "@/lib/whitebox/distortion/fit-file";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { MAX_MODEL_BYTES, readModel } from "@/lib/whitebox/distortion/read-model";

export async function makeModel({
  kind,
  source,
}: {
  kind: "model" | "landmarks";
  source: Source;
}): Promise<DistortionModel> {
  if (kind === "landmarks") return fitFile(source, `Fitted to ${source.name.slice(0, 100)}`);
  if ((await sizeOf(source)) > MAX_MODEL_BYTES) throw refuseFile(source, "it is far too large to be a model");
  return readModel(await readFile(source.path), source.name);
}
