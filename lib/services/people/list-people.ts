import { compareNaturally } from "@/lib/formats/natural-order";
import { derived } from "@/lib/platform/remember";
import { defineRead } from "@/lib/platform/service";
import { displayName } from "@/lib/protocol/person";
import { noInputSchema } from "@/lib/services/schemas";
import { loadPool, type Person } from "./records";
import { withCampaigns } from "./views";

const byName = derived((pool: Person[]) => pool.toSorted((a, b) => compareNaturally(displayName(a), displayName(b))));

export const listPeople = defineRead({
  name: "list-people",
  input: noInputSchema,
  permission: "lab.manage-people",
  run: async ({ db, actor }) => withCampaigns(db, actor, byName(await loadPool(db))),
});
