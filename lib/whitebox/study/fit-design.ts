import { InputError } from "@/lib/formats/input-error";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { allowedFalseMatches } from "@/lib/stats/fnmr-at-fmr";
import type { Prints } from "@/lib/whitebox/prints/prints";
import type { Design } from "./design";
import { capacityOf, impressionCounts } from "./pairing";

/** Every impostor score above the threshold is kept until the end, at every level. */
const MOST_FALSE_ACCEPTS = 5000;

/** How many synthetic fingers, of two impressions each, a design uses. */
export function fingersFor({ uncertainty, accuracy }: Design): number {
  const forImpostors = accuracy ? Math.ceil((1 + Math.sqrt(1 + 4 * accuracy.impostor)) / 2) : 0;
  return Math.max(Math.ceil((uncertainty?.templates ?? 0) / 2), accuracy?.genuine ?? 0, forImpostors);
}

/** The design cut down to what the prints allow without using a pair twice. Refuses when that leaves nothing. */
export function fitDesign(design: Design, prints: Prints): Design {
  const most = capacityOf(impressionCounts(prints));
  if (!design.uncertainty && !design.accuracy) throw new InputError("The design has neither experiment.");
  if (most.templates === 0) throw new InputError(`${prints.name} has no templates.`);

  const uncertainty = design.uncertainty && {
    ...design.uncertainty,
    templates: Math.min(design.uncertainty.templates, most.templates),
  };
  const accuracy =
    design.accuracy && most.genuine >= 2 && most.impostor >= 2
      ? {
          ...design.accuracy,
          genuine: Math.min(design.accuracy.genuine, most.genuine),
          impostor: Math.min(design.accuracy.impostor, most.impostor),
        }
      : null;
  if (!uncertainty && !accuracy)
    throw new InputError(
      `Accuracy needs at least two genuine and two impostor pairs, such as two fingers with two impressions each. ` +
        `${prints.name} has ${plural(prints.fingers, "finger")}, ${formatCount(most.pairedFingers)} with a second impression.`,
    );
  if (accuracy && allowedFalseMatches(accuracy.far, accuracy.impostor) > MOST_FALSE_ACCEPTS)
    throw new InputError(
      `A FAR of ${formatClaim(accuracy.far)} among ${formatCount(accuracy.impostor)} impostor scores is more than ` +
        `${formatCount(MOST_FALSE_ACCEPTS)} false accepts, which is the limit. Ask for a lower FAR or fewer scores.`,
    );
  return { ...design, uncertainty, accuracy };
}
