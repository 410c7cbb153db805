import type { CountBy, Method } from "@/lib/stats/types";
import type { Profile } from "./profile";

export function methodOf({ profile, countBy, seed }: { profile: Profile; countBy: CountBy; seed: number }): Method {
  const { confidence, replicates, decidingBounds, independentTransactions } = profile;
  return { confidence, replicates, seed, decidingBounds, countBy, independentTransactions };
}
