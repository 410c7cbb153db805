import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { Prints } from "@/lib/whitebox/prints/prints";
import type { Design } from "./design";

/** All that decides which templates are compared. */
export interface Study {
  /** As `fitDesign` gives it for these prints. */
  design: Design;
  prints: Prints;
  model: DistortionModel;
}
