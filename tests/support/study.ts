import { unzipSync } from "fflate";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { fingersFor, fitDesign } from "@/lib/whitebox/study/fit-design";
import { QUICK } from "@/lib/whitebox/study/sizes";

/** One mild level of each perturbation. */
export const ONE_LEVEL = {
  position: [{ shift: 10, turnDegrees: 10 }],
  missing: [0.8],
  spurious: [0.5],
  combined: [{ shift: 5, turnDegrees: 5, missing: 0.4, spurious: 0.5 }],
  distortion: [3],
};

export const TINY = {
  ...QUICK,
  levels: ONE_LEVEL,
  uncertainty: { templates: 4, draws: 2 },
  accuracy: { genuine: 10, impostor: 20, far: 0.1 },
};

export function studyWith(changes = {}, own?) {
  const design = { ...TINY, ...changes };
  const prints = own ?? syntheticPrints(design.seed, fingersFor(design));
  return { design: fitDesign(design, prints), prints, model: ourModel() };
}

/** What a vendor has once it has followed the export's README. */
export function unpackedExport(zip: Uint8Array): Record<string, Uint8Array> {
  const files = Object.entries(unzipSync(zip));
  return Object.assign(
    {},
    ...files.map(([name, bytes]) => (name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes })),
  );
}
