import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { auditEntries } from "@/db/schema/audit";
import { accountLinks, failedAttempts, idempotencyKeys, secondFactors, signIns } from "@/db/schema/users";
import { signInWithCode } from "@/lib/platform/auth/sign-in-with-code";
import { signInWithIssuer } from "@/lib/platform/auth/sign-in-with-issuer";
import { signInWithPassword } from "@/lib/platform/auth/sign-in-with-password";
import { resumeSignIn } from "@/lib/platform/auth/sign-ins";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import * as services from "@/lib/services/registry";
import { recoverAdministrator } from "@/lib/services/users/recover-administrator";
import { codeOf } from "../support/one-time-code";
import { actorOf, invite, newUser, signIn, tokenOf } from "./support/accounts";
import { history, useLab } from "./support/lab";
import { ada, mia, PASSWORD } from "./support/users";

useLab();

const password = PASSWORD;
const choose = (token: string) => services.choosePassword(null, { token, password });
const refused = (call: Promise<unknown>, code: string) => expect(call).rejects.toMatchObject({ code });
const entriesOf = async ({ id }: Actor, action: string) =>
  (await history("lab")).filter((entry) => entry.record.id === id && entry.action === action).reverse();
const endWaits = () =>
  platform()
    .db.update(failedAttempts)
    .set({ waitUntil: sql`now() - interval '1 second'` });

async function stored() {
  const tables = [auditEntries, accountLinks, failedAttempts, idempotencyKeys, secondFactors];
  return JSON.stringify(await Promise.all(tables.map((table) => platform().db.select().from(table))));
}

async function withCodes(name: string, role?: Actor["role"]) {
  const account = await newUser(name, role);
  const { key } = await services.startSecondFactor(account.user, { password }, { idempotencyKey: "start" });
  const first = codeOf(key);
  const input = { code: first, keepSignInId: account.signInId };
  const codes = await services.confirmSecondFactor(account.user, input, { idempotencyKey: "confirm" });
  return { ...account, ...codes, key, first, waiting: async () => (await signIn(account.user.email))! };
}

test("what is kept for a retry does not depend on a password", async () => {
  const { user } = await newUser("pia");
  const [second, third] = ["a second long password", "a third long password"];
  for (const [currentPassword, newPassword] of [
    [password, second],
    [second, third],
  ]) {
    await services.removeSecondFactor(user, { password: currentPassword }, { idempotencyKey: `off ${newPassword[2]}` });
    await services.changePassword(user, { currentPassword, newPassword }, { idempotencyKey: `new ${newPassword[2]}` });
  }
  const kept = await platform().db.select().from(idempotencyKeys).where(eq(idempotencyKeys.userId, user.id));
  expect([kept.length, new Set(kept.map(({ requestHash }) => requestHash)).size]).toEqual([4, 2]);
  expect(await signIn(user.email, third)).not.toBeNull();
});

describe("links", () => {
  test("an invitation works once, even when opened twice at once", async () => {
    const { user, token } = await invite("ana");
    expect(await signIn(user.email, "")).toBeNull();
    expect(await services.readLink(null, { token })).toEqual({ name: "ana", email: user.email });
    const outcomes = await Promise.allSettled([choose(token), choose(token)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await actorOf(await signIn(user.email))).toEqual(user);
    await refused(services.renewLink(ada, { userId: user.id }), "conflict");
  });

  test("a link ends when it is replaced, revoked or expires, or when its user is deactivated", async () => {
    const { userId, token } = await invite("ben");
    const renew = async () => tokenOf(await services.renewLink(ada, { userId }));
    const second = await renew();
    await refused(choose(token), "not-found");
    await services.revokeLink(ada, { userId });
    await refused(choose(second), "not-found");
    const third = await renew();
    await platform()
      .db.update(accountLinks)
      .set({ expiresAt: new Date(0) });
    await refused(choose(third), "not-found");
    const fourth = await renew();
    await services.setUserActive(ada, { userId, version: 1, active: false });
    await services.setUserActive(ada, { userId, version: 2, active: true });
    await refused(choose(fourth), "not-found");
  });

  test("a link ends with its maker's right to make it", async () => {
    const { user, userId } = await newUser("cyd", "administrator");
    const { token } = await invite("dov", "administrator", user);
    await services.updateUser(ada, { userId, version: 1, role: "evaluator" });
    await refused(choose(token), "not-found");
  });

  test("a link is stored nowhere, so a retry is refused", async () => {
    const account = { name: "Eli", email: "eli@lab.test", role: "evaluator" } as const;
    const send = () => services.inviteUser(ada, account, { idempotencyKey: "eli" });
    const token = tokenOf(await send());
    await expect(send()).rejects.toMatchObject({ message: expect.stringContaining("only once") });
    expect(await stored()).not.toContain(token);
  });

  test("a reset ends the password, sign-ins and tokens, and the second factor only when asked", async () => {
    const { user, userId, signInId, waiting } = await withCodes("fay");
    await services.createToken(user, { name: "Rig", scopes: ["results:read"], days: 1, password: PASSWORD });
    const link = await services.resetPassword(ada, { userId });
    expect([await actorOf(signInId), await signIn(user.email)]).toEqual([null, null]);
    expect(await services.listOwnTokens(user, {})).toMatchObject([{ state: "revoked" }]);
    await choose(tokenOf(link));
    expect(await resumeSignIn(await waiting())).toMatchObject({ actor: null });
    await choose(tokenOf(await services.resetPassword(ada, { userId, clearSecondFactor: true })));
    expect(await actorOf(await waiting())).toEqual(user);
    await refused(services.resetPassword(ada, { userId: ada.id }), "conflict");
  });

  test("recovery lets in an administrator who is deactivated, kept waiting and without a phone", async () => {
    const { user, userId } = await withCodes("gus", "administrator");
    for (let tries = 0; tries < 5; tries++) await signIn(user.email, "wrong");
    await services.setUserActive(ada, { userId, version: 1, active: false });
    await choose(tokenOf(await recoverAdministrator(platform().db, "GUS@lab.test")));
    expect(await actorOf(await signIn(user.email))).toEqual(user);
    expect(await entriesOf(user, "recover-administrator")).toHaveLength(1);
    await expect(recoverAdministrator(platform().db, mia.email)).rejects.toThrow(/No administrator.*ada@/);
  });
});

describe("one-time codes", () => {
  test("set-up needs the password and a right code, and ends the other sign-ins", async () => {
    const { user, signInId } = await newUser("hal");
    await refused(services.startSecondFactor(user, { password: "wrong" }), "invalid");
    const { key } = await services.startSecondFactor(user, { password });
    const confirm = (code: string) => services.confirmSecondFactor(user, { code, keepSignInId: signInId });
    await refused(confirm(codeOf(key, 5)), "invalid");
    const other = await signIn(user.email);
    expect(await actorOf(other)).toEqual(user);
    await confirm(codeOf(key));
    expect([await actorOf(signInId), await actorOf(other)]).toEqual([user, null]);
    await refused(services.startSecondFactor(user, { password }), "conflict");
    await refused(services.removeSecondFactor(user, { password: "wrong" }), "invalid");
    await services.removeSecondFactor(user, { password });
    expect(await actorOf(await signIn(user.email))).toEqual(user);
  });

  test("a code of either kind works once, even when sent twice at once, and none is stored", async () => {
    const { user, key, first, recoveryCodes, waiting } = await withCodes("ida");
    expect(await signInWithCode(await waiting(), first)).toBeNull();
    for (const code of [codeOf(key, 1), recoveryCodes[0]!.toLowerCase()]) {
      const ids = await Promise.all([await waiting(), await waiting()].map((id) => signInWithCode(id, code)));
      expect(ids.filter(Boolean)).toHaveLength(1);
      expect(await actorOf(ids.find(Boolean)!)).toEqual(user);
    }
    expect(await services.getAccount(user, {})).toMatchObject({ recoveryCodesLeft: 9 });
    const text = await stored();
    for (const secret of [key, ...recoveryCodes]) expect(text).not.toContain(secret);
    await services.renewRecoveryCodes(user, { password });
    expect(await signInWithCode(await waiting(), recoveryCodes[1]!)).toBeNull();
  });

  test("wrong codes bring a wait that the password does not lift", async () => {
    const { key, waiting } = await withCodes("jon");
    const id = await waiting();
    for (let tries = 0; tries < 5; tries++) expect(await signInWithCode(id, codeOf(key, 5))).toBeNull();
    await refused(signInWithCode(await waiting(), codeOf(key, 1)), "too-many-attempts");
  });

  test("where the lab requires them, a user without them can only set them up", async () => {
    const { user: administrator } = await withCodes("kay", "administrator");
    const { user, signInId } = await newUser("lev");
    await refused(services.requireSecondFactor(ada, { required: true }), "conflict");
    await services.requireSecondFactor(administrator, { required: true });
    await refused(services.listCampaigns(user, {}), "signed-out");
    expect(await resumeSignIn(signInId)).toMatchObject({ owesSecondFactor: true });
    const { key } = await services.startSecondFactor(user, { password });
    await services.confirmSecondFactor(user, { code: codeOf(key), keepSignInId: signInId });
    expect(await services.listCampaigns(user, {})).toEqual([]);
    await services.requireSecondFactor(administrator, { required: false });
    const having = (await services.listAccounts(ada, {}))
      .filter((account) => account.hasSecondFactor)
      .map(({ name }) => name);
    expect([having.includes("lev"), having.includes(ada.name)]).toEqual([true, false]);
  });

  test("they are asked for after single sign-on too", async () => {
    const { user, key } = await withCodes("max");
    const claims = { iss: "https://issuer.test", sub: "max", email: user.email, email_verified: true };
    const { id } = (await signInWithIssuer(claims)) as { id: string };
    expect(await actorOf(id)).toBeNull();
    expect(await actorOf(await signInWithCode(id, codeOf(key, 1)))).toEqual(user);
  });
});

describe("wrong passwords", () => {
  test("the waits grow to a limit, alike for an address without an account, and leave few entries", async () => {
    const { user } = await newUser("ned");
    for (const email of [user.email, "unknown@lab.test"]) {
      const together = await Promise.allSettled(Array.from({ length: 9 }, () => signIn(email, "wrong")));
      expect(together.filter(({ status }) => status === "fulfilled")).toHaveLength(5);
      for (const wait of [
        / [123]\d seconds/,
        / [456]\d seconds/,
        / 2 minutes/,
        / 4 minutes/,
        / 8 minutes/,
        / 8 minutes/,
      ]) {
        await expect(signIn(email)).rejects.toThrow(wait);
        await endWaits();
        expect(await signIn(email, "wrong")).toBeNull();
      }
    }
    const counts = (await entriesOf(user, "fail-sign-in")).map(({ after }) => Object(after).failuresInARow);
    expect(counts.sort()).toEqual([1, 5]);
    expect(await stored()).not.toContain("unknown@");
  });

  test("a stranger's guesses hold up neither a browser that the user has used nor a signed-in user", async () => {
    const { user } = await newUser("oda");
    const { mark } = (await signInWithPassword(user.email, password))!;
    const another = (await signInWithPassword(mia.email, password))!.mark;
    for (let tries = 0; tries < 5; tries++) await signIn(user.email, "wrong");
    await refused(signInWithPassword(user.email, password, [another]), "too-many-attempts");
    expect(await signInWithPassword(user.email, password, [another, mark])).not.toBeNull();
    await services.changePassword(user, { currentPassword: password, newPassword: password });
  });
});

describe("sign-ins", () => {
  test("use puts the end off, and one that has ended stays so", async () => {
    const { user, signInId } = await newUser("pam");
    const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000);
    const own = eq(signIns.id, signInId);
    const { db } = platform();
    await db
      .update(signIns)
      .set({ createdAt: inHours(-3), lastSeenAt: inHours(-3), expiresAt: inHours(1) })
      .where(own);
    expect(await actorOf(signInId)).toEqual(user);
    const [row] = await db.select().from(signIns).where(own);
    expect(+row!.expiresAt).toBeGreaterThan(+inHours(3.9));
    await db
      .update(signIns)
      .set({ lastSeenAt: inHours(-4), expiresAt: inHours(-0.01) })
      .where(own);
    expect(await actorOf(signInId)).toBeNull();
  });

  test("a user ends their other sign-ins and nobody else's, and only administrators see sign-ins in the history", async () => {
    const { user, signInId } = await newUser("ros");
    const [second, mias] = [await signIn(user.email), await signIn(mia.email)];
    await services.endOtherSignIns(user, { keepSignInId: signInId });
    expect([await actorOf(signInId), await actorOf(second), await actorOf(mias)]).toEqual([user, null, mia]);
    const seenBy = async (reader: Actor) =>
      (await services.listAuditEntries(reader, { person: user.id })).entries.map(({ what }) => what);
    expect(await seenBy(ada)).toEqual(["Ended their other sign-ins", "Signed in", "Signed in"]);
    expect(await seenBy(mia)).toEqual([]);
  });

  test("an account cannot fill the history by signing in", async () => {
    const { user } = await newUser("sid");
    const claims = { iss: "https://issuer.test", sub: "sid", email: user.email, email_verified: true };
    for (let count = 1; count < 60; count++) await signInWithIssuer(claims);
    await refused(signInWithIssuer(claims), "too-many-attempts");
  });
});
