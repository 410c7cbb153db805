import { defineWrite } from "@/lib/platform/service";
import { insertPeople, loadPool, newPerson, warnOfDuplicate } from "./records";
import { createPersonSchema } from "./schemas";
import { heedWarnings } from "./warnings";

export const createPerson = defineWrite({
  name: "create-person",
  input: createPersonSchema,
  permission: "lab.manage-people",
  async run({ tx, input }) {
    heedWarnings(input, { despiteDuplicate: warnOfDuplicate(input.identity, await loadPool(tx)) });
    const person = newPerson(input.identity, input.traits);
    await insertPeople(tx, [person]);
    return { result: { personId: person.id }, audit: { record: { type: "person", id: person.id } } };
  },
});
