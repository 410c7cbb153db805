import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { z } from "zod";
import { currentActor, currentSignIn } from "@/lib/platform/auth/current-actor";
import { ADDRESS_HEADER, signInPath } from "@/lib/platform/auth/return-path";
import { isServiceError } from "@/lib/platform/errors";
import { type Actor, can, type Permission } from "@/lib/platform/permissions";
import type { Service } from "@/lib/platform/service";

async function sendToSignIn(): Promise<never> {
  redirect(signInPath((await headers()).get(ADDRESS_HEADER)));
}

const admitted = cache(() => new Map<string, Promise<Actor | null>>());

/** A layout and its page often ask the same. */
const readOnce = cache(async (service: Service, input: string): Promise<unknown> =>
  service(await currentActor(), JSON.parse(input), { admitted: admitted() }),
);

/** Calls a read service from a server page. What the reader may not see looks the same as what does not exist. */
export async function read<Schema extends z.ZodType, Result>(
  service: Service<Schema, Result>,
  input: z.input<Schema>,
): Promise<Result> {
  try {
    return (await readOnce(service as Service, JSON.stringify(input))) as Result;
  } catch (error) {
    if (!isServiceError(error)) throw error;
    if (error.code === "signed-out") return sendToSignIn();
    // A page's input is its address, so an invalid one names nothing.
    if (["not-found", "forbidden", "invalid"].includes(error.code)) notFound();
    throw error;
  }
}

/** Whoever is looking at the page. Without `permission` the page does not exist for them. */
export async function viewer(permission: Permission = "lab.use"): Promise<Actor> {
  const signIn = await currentSignIn();
  if (!signIn?.actor || signIn.owesSecondFactor) return sendToSignIn();
  return can(signIn.actor, permission) ? signIn.actor : notFound();
}
