import { signInWithPassword } from "@/lib/platform/auth/sign-in-with-password";
import { resumeSignIn } from "@/lib/platform/auth/sign-ins";
import type { Role } from "@/lib/platform/permissions";
import * as services from "@/lib/services/registry";
import { ada, PASSWORD } from "./users";

export const tokenOf = ({ path }: { path: string }) => path.split("#")[1]!;

/** The id of a new sign-in, or null. */
export const signIn = async (email: string, password = PASSWORD) =>
  (await signInWithPassword(email, password))?.id ?? null;

export const actorOf = async (signInId: string | null) => (await resumeSignIn(signInId!))?.actor ?? null;

export async function invite(name: string, role: Role = "lab-manager", by = ada) {
  const account = { name, email: `${name}@lab.test`, role };
  const link = await services.inviteUser(by, account);
  return { user: { ...account, id: link.userId }, userId: link.userId, token: tokenOf(link) };
}

/** Someone who has accepted an invitation and signed in. */
export async function newUser(name: string, role?: Role) {
  const { token, user, userId } = await invite(name, role);
  await services.choosePassword(null, { token, password: PASSWORD });
  return { user, userId, signInId: (await signIn(user.email))! };
}
