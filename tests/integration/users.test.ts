import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { auditEntries } from "@/db/schema/audit";
import { signIns } from "@/db/schema/users";
import { actorOfSignIn, startSignIn } from "@/lib/platform/auth/sign-ins";
import type { Role } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { useLab } from "./support/lab";
import { ada, PASSWORD } from "./support/users";

useLab();

async function newUser(name: string, role: Role = "lab-manager") {
  const account = { name, email: `${name}@lab.test`, role };
  const { userId } = await services.createUser(ada, { ...account, password: PASSWORD });
  return { user: { ...account, id: userId }, userId, signIn: (await startSignIn(account.email, PASSWORD))! };
}

test("an address belongs to one user, in any letter case", async () => {
  const { user } = await newUser("noor");
  expect(await actorOfSignIn((await startSignIn(" NOOR@lab.test", PASSWORD))!)).toEqual(user);
  await expect(services.createUser(ada, { ...user, email: "Noor@Lab.test", password: PASSWORD })).rejects.toMatchObject(
    {
      fields: { email: "Another user has this email address" },
    },
  );
});

test("a change of role holds from the next call", async () => {
  const { user, userId, signIn } = await newUser("omar");
  await services.changeRole(ada, { userId, version: 1, role: "certifier" });
  expect(await actorOfSignIn(signIn)).toMatchObject({ role: "certifier" });
  await expect(services.listUsers(user, {})).rejects.toMatchObject({ code: "forbidden" });
});

test("deactivation ends every sign-in for good", async () => {
  const { user, userId, signIn } = await newUser("pia");
  await services.setUserActive(ada, { userId, version: 1, active: false });
  expect(await startSignIn(user.email, PASSWORD)).toBeNull();
  await expect(services.listCampaigns(user, {})).rejects.toMatchObject({ code: "signed-out" });

  await services.setUserActive(ada, { userId, version: 2, active: true });
  expect(await actorOfSignIn(signIn)).toBeNull();
  expect(await startSignIn(user.email, PASSWORD)).not.toBeNull();
});

test("a sign-in expires", async () => {
  const { signIn } = await newUser("quin");
  await platform()
    .db.update(signIns)
    .set({ expiresAt: new Date(0) })
    .where(eq(signIns.id, signIn));
  expect(await actorOfSignIn(signIn)).toBeNull();
});

test("a new password needs the old one, ends its sign-ins and stays out of the audit trail", async () => {
  const { user, signIn } = await newUser("sam");
  const newPassword = "another long password";
  await expect(services.changePassword(user, { currentPassword: "wrong", newPassword })).rejects.toMatchObject({
    fields: { currentPassword: expect.any(String) },
  });
  await services.changePassword(user, { currentPassword: PASSWORD, newPassword });

  expect(await actorOfSignIn(signIn)).toBeNull();
  expect(await startSignIn(user.email, PASSWORD)).toBeNull();
  expect(await startSignIn(user.email, newPassword)).not.toBeNull();
  const trail = JSON.stringify(await platform().db.select().from(auditEntries));
  expect(trail).toContain("change-password");
  expect(trail).not.toMatch(/long password|enough password|argon/);
});

test("a user's new password does not conflict with an administrator's edit", async () => {
  const { user, userId } = await newUser("sol");
  await services.changePassword(user, { currentPassword: PASSWORD, newPassword: "another long password" });
  await services.setUserActive(ada, { userId, version: 1, active: false });
  expect(await services.listUsers(ada, {})).toContainEqual({ ...user, active: false, version: 2 });
});

test("after five wrong passwords an address has to wait, whether or not it has an account", async () => {
  const { user } = await newUser("tom");
  for (const email of [user.email, "unknown@lab.test"]) {
    for (let tries = 0; tries < 5; tries++) expect(await startSignIn(email, "wrong")).toBeNull();
    await expect(startSignIn(email, PASSWORD)).rejects.toMatchObject({ code: "too-many-attempts" });
  }
  expect(await startSignIn(ada.email, PASSWORD)).not.toBeNull();
});

test("the last administrator stays, even when two step down together", async () => {
  const refusal = { code: "conflict", message: expect.stringContaining("last administrator") };
  const own = { userId: ada.id, version: 1 };
  await expect(services.setUserActive(ada, { ...own, active: false })).rejects.toMatchObject(refusal);

  const { user, userId } = await newUser("uma", "administrator");
  const outcomes = await Promise.allSettled([
    services.changeRole(ada, { ...own, role: "evaluator" }),
    services.changeRole(user, { userId, version: 1, role: "evaluator" }),
  ]);
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([{ reason: refusal }]);
});
