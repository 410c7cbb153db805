import { defineWrite } from "@/lib/platform/service";
import { changePerson, loadPerson } from "./records";
import { updatePersonSchema } from "./schemas";

/** Campaigns keep the traits that they recorded, so no report changes. */
export const updatePerson = defineWrite({
  name: "update-person",
  input: updatePersonSchema,
  permission: "lab.manage-people",
  current: ({ tx, input }) => loadPerson(tx, input.personId),
  async run({ tx, input }, before) {
    const changed = await changePerson(tx, before, input.identity, input.traits);
    if (changed.length === 0) return { result: { version: before.version }, audit: null };
    return {
      result: { version: before.version + 1 },
      audit: { record: { type: "person", id: before.id }, after: { changed } },
    };
  },
});
