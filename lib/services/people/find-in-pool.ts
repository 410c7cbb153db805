import { z } from "zod";
import { defineRead } from "@/lib/platform/service";
import type { Match } from "@/lib/protocol/likely-duplicates";
import { identitySchema } from "@/lib/protocol/person";
import { finderOf, loadPool } from "./records";
import { type PersonView, withCampaigns } from "./views";

const MOST_MATCHES = 5;

/** Those who may be this person, the likeliest first. */
export const findInPool = defineRead({
  name: "find-in-pool",
  input: z.object({ identity: identitySchema }),
  permission: "lab.manage-people",
  async run({ db, actor, input: { identity } }): Promise<Match<PersonView>[]> {
    const matches = finderOf(await loadPool(db))
      .find(identity)
      .slice(0, MOST_MATCHES);
    const views = await withCampaigns(
      db,
      actor,
      matches.map(({ person }) => person),
    );
    return matches.map(({ likenesses }, at) => ({ person: views[at]!, likenesses }));
  },
});
