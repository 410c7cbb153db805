import { users } from "@/db/schema/users";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { ServiceError } from "@/lib/platform/errors";
import { keyedHash } from "@/lib/platform/keyed-hash";
import { defineWrite } from "@/lib/platform/service";
import { insertUser, userRecord } from "./records";
import { setUpAdministratorSchema } from "./schemas";

/** The same at every start, and worthless once a user exists. */
export function setUpToken(): string {
  return keyedHash("set-up");
}

export const setUpAdministrator = defineWrite({
  name: "set-up-administrator",
  input: setUpAdministratorSchema,
  permission: "anyone",
  async run({ tx, input: { token, password, ...person } }) {
    if ((await tx.$count(users)) > 0) throw new ServiceError("conflict", "This link has been used. Sign in instead.");
    // Comparing hashes keeps the time taken from saying how much of a guess was right.
    if (keyedHash("token", token) !== keyedHash("token", setUpToken())) {
      throw new ServiceError(
        "forbidden",
        "This link is not valid. Use the one that the server printed when it started.",
      );
    }
    const account = { ...person, role: "administrator" } as const;
    const user = await insertUser(tx, { ...account, passwordHash: await hashPassword(password) });
    return { result: { userId: user.id }, audit: { record: userRecord(user), after: account } };
  },
});
