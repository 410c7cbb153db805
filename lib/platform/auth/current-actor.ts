import { getServerSession } from "next-auth";
import { cache } from "react";
import type { Actor } from "@/lib/platform/permissions";
import { authOptions } from "./options";

/** Whoever sent the request that Next.js is answering, or null. A page that calls it is never prerendered. */
export const currentActor = cache(
  async (): Promise<Actor | null> => (await getServerSession(authOptions))?.actor ?? null,
);
