import { and, eq, inArray, or } from "drizzle-orm";
import { handovers } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { localDate } from "@/lib/protocol/local-date";
import type { Issue } from "@/lib/protocol/particulars";
import { isOpen, loadHandovers } from "@/lib/services/users/handovers";
import type { Submission } from "./records";

/** Refuses an approver who is not known to be a second person. Where the lab allows that, the report is to say so. */
export async function checkApprover(
  tx: Database,
  approver: Actor,
  { authors }: Submission,
  { allowSelfApproval, timeZone }: { allowSelfApproval: boolean; timeZone: string },
): Promise<Pick<Issue, "selfApproved" | "handovers">> {
  const authorIds = authors.map(({ id }) => id);
  const selfApproved = authorIds.includes(approver.id);
  if (selfApproved && !allowSelfApproval)
    throw new ServiceError("forbidden", "You are an author of this report, so somebody else must approve it.");

  // Somebody may be approving in another's name, or may have written in another's name what they now approve.
  const ofAuthors = and(inArray(handovers.userId, authorIds), eq(handovers.madeBy, approver.id));
  const bearing = await loadHandovers(tx, or(eq(handovers.userId, approver.id), ofAuthors));
  const open = bearing.find(isOpen);
  if (open && !allowSelfApproval)
    throw new ServiceError(
      "conflict",
      `${open.maker.name} made the link to ${open.user.name}'s account, so a third member must first confirm on the Members page who holds it. ` +
        "In a lab with nobody to ask, an administrator can allow self-approval, and the report then says what was not confirmed.",
    );
  return {
    selfApproved,
    handovers: bearing.map(({ user, maker, madeAt, confirmedBy }) => ({
      account: user.name,
      madeBy: maker.name,
      date: localDate(madeAt.getTime(), timeZone),
      confirmedBy,
    })),
  };
}
