import { randomUUID } from "node:crypto";
import { inArray } from "drizzle-orm";
import { chunk, uniq } from "es-toolkit";
import { sessions } from "@/db/schema/sessions";
import { plural } from "@/lib/formats/numbers";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { commitScheduleSchema } from "@/lib/services/calendar/schemas";
import { ROWS_AT_ONCE } from "@/lib/services/people/records";
import { columnsOf, withoutClash } from "./bookings";
import { draftSchedule } from "./draft-schedule";
import { bookedSessions, changeSessions } from "./session-changes";

const CHANGED = "The calendar has changed since this preview, so nothing was booked. Reload to preview it again.";

/** Books exactly what was previewed, or nothing. */
export const commitSchedule = defineWrite({
  name: "commit-schedule",
  input: commitScheduleSchema,
  permission: "campaign.book",
  async run({ tx, input }) {
    const { campaignId } = input;
    const { diary, bookings, released, digest } = await draftSchedule(tx, input);
    if (digest !== input.digest) throw new ServiceError("conflict", CHANGED);
    if (bookings.length + released.length === 0) throw new ServiceError("conflict", "There is nothing to book.");

    // Undoing a move would leave its people with neither their old sessions nor their new ones.
    const batchId = released.length === 0 ? randomUUID() : null;
    const also = [];
    for (const ids of chunk(released, ROWS_AT_ONCE))
      also.push(...(await changeSessions(tx, inArray(sessions.id, ids), { state: "cancelled" })));
    for (const some of chunk(bookings, ROWS_AT_ONCE)) {
      const rows = some.map((each) => ({
        id: randomUUID(),
        campaignId,
        batchId,
        ...diary.members.get(each.subject)!,
        ...columnsOf(each),
      }));
      await withoutClash(tx.insert(sessions).values(rows), CHANGED);
      also.push(
        ...(await bookedSessions(
          tx,
          rows.map(({ id }) => id),
        )),
      );
    }

    const people = uniq(bookings.map(({ subject }) => subject));
    const result = { booked: bookings.length, released: released.length };
    const name = people.length === 1 ? people[0] : plural(people.length, "person", "people");
    return {
      result: { batchId, ...result },
      audit: { record: { type: "schedule", id: batchId ?? campaignId }, after: { name, ...result }, also },
    };
  },
});
