import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isInputError } from "@/lib/formats/input-error";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { ServiceError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import { defineWrite } from "@/lib/platform/service";
import { ownPasswordSchema } from "@/lib/services/users/schemas";
import { backupChange } from "./history";
import { MANIFEST_FILE, summaryOf } from "./manifest";
import { takeSnapshot } from "./take-snapshot";

/** A ticket is of use only to whoever asked for it. */
export const waitingName = (actor: Actor, ticket: string): string => `${actor.id}-${ticket}`;

/** Takes the snapshot, and gives the ticket with which `downloadBackup` sends it. */
export const requestBackup = defineWrite({
  name: "request-backup",
  input: ownPasswordSchema,
  permission: "lab.back-up",
  shownOnce: true,
  async prepare({ db, actor, input }) {
    const requirePassword = await checkOwnPassword(actor, input.password);
    await requirePassword(db, "password");
    const ticket = randomUUID();
    const { path, manifest } = await takeSnapshot(platform(), waitingName(actor, ticket)).catch((error: unknown) => {
      throw isInputError(error) ? new ServiceError("conflict", error.message) : error;
    });
    await writeFile(join(path, MANIFEST_FILE), JSON.stringify(manifest));
    return { ticket, summary: summaryOf(manifest) };
  },
  run: async ({ prepared: { ticket, summary } }) => ({ result: { ticket }, audit: backupChange(summary) }),
});
