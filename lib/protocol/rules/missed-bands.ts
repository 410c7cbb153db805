import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import { type Band, bandsOf, countIn, isWithin } from "../composition";
import type { CrewMember } from "../crew-member";
import type { Plan } from "../plan";
import { describeGroup } from "../recruiting";

/** A sentence on the groups that lie outside one source's bands, or "". */
export function describeMissedBands(crew: CrewMember[], plan: Plan, source: Band["source"]): string {
  const missed = bandsOf(plan).filter((band) => band.source === source && !isWithin(band, crew));
  const groups = missed.map((band) => {
    const count = countIn(crew, band);
    const [side, limit] = count / crew.length < band.least ? ["below", band.least] : ["above", band.most];
    return `${describeGroup(band, count)} (${formatAgainst(count / crew.length, limit)}, ${side} ${formatClaim(limit)})`;
  });
  return groups.length > 0 ? `The crew of ${plural(crew.length, "person", "people")} has ${groups.join(" and ")}.` : "";
}
