import { eq } from "drizzle-orm";
import { handovers } from "@/db/schema/users";
import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { found, ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { userRecord } from "@/lib/services/users/records";
import { loadOpenHandovers, whyNotConfirm } from "./handovers";
import { confirmHandoverSchema } from "./schemas";

/** A colleague's word that an account is held by the person whose name it bears. It stands for every campaign. */
export const confirmHandover = defineWrite({
  name: "confirm-handover",
  input: confirmHandoverSchema,
  permission: "campaign.export-report",
  async current({ tx, input: { campaignId, userId } }) {
    // Every change to an account holds this lock.
    await lockChain(tx, LAB_CHAIN);
    const open = await loadOpenHandovers(tx, campaignId);
    return found(
      open.find(({ user }) => user.id === userId),
      "The account to confirm",
    );
  },
  async run({ tx, actor }, handover) {
    const obstacle = await whyNotConfirm(tx, handover, actor.id);
    if (obstacle) throw new ServiceError("conflict", obstacle);
    await tx.update(handovers).set({ confirmedBy: actor.id }).where(eq(handovers.userId, handover.user.id));
    const after = { linkMadeBy: handover.maker.name };
    return { result: null, audit: { chain: LAB_CHAIN, record: userRecord(handover.user), after } };
  },
});
