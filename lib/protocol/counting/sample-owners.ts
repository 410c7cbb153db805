import type { Attempt } from "@/lib/formats/attempt";
import { isSample, type Reference, referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";

/**
 * Gives a side that names only a sample its subject and instance, from the rows that have that sample id.
 * An id that the rows give to two instances is nobody's, and such a side stays as it is.
 */
export function sampleOwners(attempts: Attempt[]): <Side extends Reference>(side: Side) => Side {
  let bySampleId: Map<string, Attempt[]> | undefined;
  return (side) => {
    if (!isSample(side)) return side;
    bySampleId ??= groupInto(attempts, ({ sampleId }) => sampleId);
    const [first, ...others] = bySampleId.get(side.instance) ?? [];
    if (!first || others.some((other) => referenceKey(other) !== referenceKey(first))) return side;
    return { ...side, subject: first.subject, instance: first.instance };
  };
}
