import { createHash } from "node:crypto";
import { modelSchema } from "@/lib/whitebox/distortion/model";
import { templateMaker } from "./batch";
import { accuracyConditions } from "./conditions";
import { designSchema } from "./design";
import type { Study } from "./study";

/**
 * A SHA-256 that two studies share only if they compare the same templates. Names play no part. One template under
 * every condition stands for the code that makes them.
 */
export function fingerprintOf(study: Study): string {
  const { design, prints, model } = study;
  const hash = createHash("sha256");
  const add = (value: unknown): unknown => hash.update(JSON.stringify(value));
  // Parsing puts the keys in one order, whatever a file or a database did to it.
  add(designSchema.parse(design));
  add({ ...modelSchema.parse(model), name: null });
  const make = templateMaker(study);
  for (const condition of accuracyConditions(design)) add(make({ finger: 0, impression: 0, condition, draw: 0 }));
  if (!prints.synthetic) for (let finger = 0; finger < prints.fingers; finger++) add(prints.impressionsOf(finger));
  return hash.digest("hex");
}
