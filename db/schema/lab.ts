import { sql } from "drizzle-orm";
import { boolean, check, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { version } from "@/db/columns";

/** At most one row. Until the first save there is none, and the defaults hold. */
export const labSettings = pgTable(
  "lab_settings",
  {
    sole: boolean().primaryKey().default(true),
    /** Read through `labSchema`. */
    lab: jsonb().notNull(),
    reportPrefix: text().notNull(),
    allowSelfApproval: boolean().notNull(),
    version: version(),
  },
  ({ sole }) => [check("lab_settings_one_row", sql`${sole}`)],
);
