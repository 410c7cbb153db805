import { getServerSession } from "next-auth";
import { cache } from "react";
import type { Actor } from "@/lib/platform/permissions";
import { authOptions } from "./options";
import { resumeSignIn, type SignIn } from "./sign-ins";

/** The sign-in of the request that Next.js is answering, or null. A page that calls it is never prerendered. */
export const currentSignIn = cache(async (): Promise<SignIn | null> => {
  const id = (await getServerSession(authOptions))?.signInId;
  return id ? resumeSignIn(id) : null;
});

export async function currentActor(): Promise<Actor | null> {
  return (await currentSignIn())?.actor ?? null;
}
