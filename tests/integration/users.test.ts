import { expect, test } from "vitest";
import { auditEntries } from "@/db/schema/audit";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { actorOf, invite, newUser, signIn } from "./support/accounts";
import { useLab } from "./support/lab";
import { newToken } from "./support/api";
import { ada, PASSWORD } from "./support/users";

useLab();

test("an address belongs to one user, in any letter case", async () => {
  const { user } = await newUser("noor");
  expect(await actorOf((await signIn(" NOOR@lab.test", PASSWORD))!)).toEqual(user);
  await expect(services.inviteUser(ada, { ...user, email: "Noor@Lab.test" })).rejects.toMatchObject({
    fields: { email: "Another user has this email address" },
  });
});

test("a change of role holds from the next call", async () => {
  const { user, userId, signInId } = await newUser("omar");
  await services.updateUser(ada, { userId, version: 1, role: "certifier" });
  expect(await actorOf(signInId)).toMatchObject({ role: "certifier" });
  await expect(services.listUsers(user, {})).rejects.toMatchObject({ code: "forbidden" });
});

test("a slip in an invitation is corrected, but an account that has been used keeps its name", async () => {
  const { userId } = await invite("typo");
  await expect(services.updateUser(ada, { userId, version: 1, email: ada.email })).rejects.toMatchObject({
    fields: { email: "Another user has this email address" },
  });
  await services.updateUser(ada, { userId, version: 1, name: "Tycho", email: "Tycho@lab.test" });
  expect(await services.listUsers(ada, {})).toContainEqual(
    expect.objectContaining({ id: userId, name: "Tycho", email: "tycho@lab.test" }),
  );

  const used = { userId: (await newUser("used")).userId };
  const rename = () => services.updateUser(ada, { ...used, version: 1, name: "Cem" });
  await expect(rename()).rejects.toThrow("has been used");
  await services.resetPassword(ada, used);
  await expect(rename()).rejects.toThrow("has been used");
});

test("deactivation ends every sign-in for good", async () => {
  const { user, userId, signInId } = await newUser("pia");
  await services.setUserActive(ada, { userId, version: 1, active: false });
  expect(await signIn(user.email, PASSWORD)).toBeNull();
  await expect(services.listCampaigns(user, {})).rejects.toMatchObject({ code: "signed-out" });

  await services.setUserActive(ada, { userId, version: 2, active: true });
  expect(await actorOf(signInId)).toBeNull();
  expect(await signIn(user.email, PASSWORD)).not.toBeNull();
});

test("a new password needs the old one, ends its sign-ins and tokens, and stays out of the audit trail", async () => {
  const { user, signInId } = await newUser("sam");
  await newToken(user);
  const newPassword = "another long password";
  await expect(services.changePassword(user, { currentPassword: "wrong", newPassword })).rejects.toMatchObject({
    fields: { currentPassword: expect.any(String) },
  });
  await services.changePassword(user, { currentPassword: PASSWORD, newPassword });

  expect(await services.listOwnTokens(user, {})).toMatchObject([{ state: "revoked" }]);
  expect(await actorOf(signInId)).toBeNull();
  expect(await signIn(user.email, PASSWORD)).toBeNull();
  expect(await signIn(user.email, newPassword)).not.toBeNull();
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

test("the last administrator stays, even when two step down together", async () => {
  const refusal = { code: "conflict", message: expect.stringContaining("last administrator") };
  await invite("una", "administrator");
  const own = { userId: ada.id, version: 1 };
  await expect(services.setUserActive(ada, { ...own, active: false })).rejects.toMatchObject(refusal);

  const { user, userId } = await newUser("uma", "administrator");
  const outcomes = await Promise.allSettled([
    services.updateUser(ada, { ...own, role: "evaluator" }),
    services.updateUser(user, { userId, version: 1, role: "evaluator" }),
  ]);
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([{ reason: refusal }]);
});
