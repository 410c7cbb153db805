import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { readModel } from "@/lib/whitebox/distortion/read-model";

/** That of `--model`, or else ours. */
export async function modelAt(path: string | undefined): Promise<DistortionModel> {
  return path === undefined ? ourModel() : readModel({ path, name: path });
}
