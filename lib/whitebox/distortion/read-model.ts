import { checkedJson, parseJson } from "@/lib/formats/json-text";
import { readJsonText } from "@/lib/formats/read-json-text";
import type { Source } from "@/lib/formats/source";
import { type DistortionModel, modelSchema } from "./model";

const MAX_MODEL_BYTES = 5_000_000;

export async function readModel(source: Source): Promise<DistortionModel> {
  return checkedModel(parseJson(source.name, await readJsonText(source, MAX_MODEL_BYTES)), source.name);
}

export function checkedModel(json: unknown, name: string): DistortionModel {
  return checkedJson(name, modelSchema, json, `${name} is not a usable distortion model.`);
}
