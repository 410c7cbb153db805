import type { Source } from "@/lib/formats/source";
import { fitFile } from "@/lib/whitebox/distortion/fit-file";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { readModel } from "@/lib/whitebox/distortion/read-model";

interface Input {
  kind: "model" | "landmarks";
  source: Source;
}

export async function makeModel({ kind, source }: Input): Promise<DistortionModel> {
  if (kind === "landmarks") return fitFile(source, `Fitted to ${source.name.slice(0, 100)}`);
  return readModel(source);
}
