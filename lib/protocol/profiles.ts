import { DEFAULT_METHOD } from "@/lib/stats/method";
import type { Profile } from "./profile";

export const DEFAULT_PROFILE: Profile = {
  id: "iso-19795-9",
  name: "ISO/IEC TS 19795-9",
  claims: { far: null, frr: null },
  confidence: DEFAULT_METHOD.confidence,
  decidingBounds: DEFAULT_METHOD.decidingBounds,
  replicates: DEFAULT_METHOD.replicates,
  independentTransactions: DEFAULT_METHOD.independentTransactions,
  countBy: DEFAULT_METHOD.countBy,
};

export const SHIPPED_PROFILES: Profile[] = [DEFAULT_PROFILE];
