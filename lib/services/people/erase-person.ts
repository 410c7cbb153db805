import { eq } from "drizzle-orm";
import { identities } from "@/db/schema/crew";
import { defineWrite } from "@/lib/platform/service";
import { loadPerson } from "./records";
import { personSchema } from "./schemas";

/** Their results stay under their codes. It takes no reason, which could name them in the history for ever. */
export const erasePerson = defineWrite({
  name: "erase-person",
  input: personSchema,
  permission: "lab.manage-people",
  current: ({ tx, input }) => loadPerson(tx, input.personId),
  async run({ tx }, { id }) {
    await tx.delete(identities).where(eq(identities.personId, id));
    return { result: null, audit: { record: { type: "person", id } } };
  },
});
