import { InputError, refuseFile } from "@/lib/formats/input-error";
import { type DistortionModel, modelSchema } from "./model";

const MAX_MODEL_BYTES = 5_000_000;
const PROBLEMS_LISTED = 10;

export function readModel(bytes: Uint8Array, name = "The distortion model"): DistortionModel {
  if (bytes.length > MAX_MODEL_BYTES) throw refuseFile({ name }, `it is larger than ${MAX_MODEL_BYTES / 1e6} MB`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw refuseFile({ name }, `it is not JSON in UTF-8: ${(error as Error).message}`);
  }
  return checkedModel(json, name);
}

export function checkedModel(json: unknown, name: string): DistortionModel {
  const { data, error } = modelSchema.safeParse(json);
  if (data) return data;
  const problems = error.issues.map(({ path, message }) => ({
    file: name,
    cause: path.length > 0 ? `${path.join(".")}: ${message}` : message,
  }));
  throw new InputError(`${name} is not a usable distortion model.`, {
    problems: problems.slice(0, PROBLEMS_LISTED),
    unlisted: Math.max(0, problems.length - PROBLEMS_LISTED),
  });
}
