import { formatClaim, plural } from "@/lib/formats/numbers";
import { STAGE_ONE_FAR, type TwoStage, VENDOR_FINDING } from "../third-party/stages";
import type { Rule } from "./rule";

export const vendorData: Rule<{ hasVendorData: boolean; twoStage: TwoStage | null }> = {
  code: VENDOR_FINDING,
  level: "note",
  clause: "5.2.2.1",
  title: "The vendor supplied data for a second stage",
  area: "scores",
  check: ({ hasVendorData, twoStage }) =>
    hasVendorData && {
      message: twoStage?.vendor
        ? `The vendor's set of ${plural(twoStage.vendor.rows.read, "row")} is kept apart from the crew's. It counts only once this finding's justification says why it is relevant.`
        : `The vendor's set is not used, because no FAR below ${formatClaim(STAGE_ONE_FAR)} is claimed.`,
    },
};
