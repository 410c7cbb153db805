import { signIn } from "next-auth/react";

/** Signs in with a password that has just been chosen, and gives the page to go to. */
export function enter(email: string, password: string): Promise<string> {
  return signIn("credentials", { email, password, redirect: false, callbackUrl: "/" }).then(
    () => "/",
    () => "/sign-in",
  );
}
