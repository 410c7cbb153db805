import { eq } from "drizzle-orm";
import { profiles } from "@/db/schema/plans";
import type { Database } from "@/db/types";
import { foldWord } from "@/lib/formats/words";
import { found, invalidField } from "@/lib/platform/errors";
import { type Profile, profileSchema } from "@/lib/protocol/profile";
import { SHIPPED_PROFILES } from "@/lib/protocol/profiles";

export interface ListedProfile {
  profile: Profile;
  /** Null for a shipped profile, which cannot be edited. */
  version: number | null;
}

/** The shipped ones, then the lab's, oldest first. */
export async function loadProfiles(db: Database): Promise<ListedProfile[]> {
  const own = await db.select().from(profiles).orderBy(profiles.createdAt);
  return [
    ...SHIPPED_PROFILES.map((profile) => ({ profile, version: null })),
    ...own.map(({ profile, version }) => ({ profile: profileSchema.parse(profile), version })),
  ];
}

export async function loadOwnProfile(db: Database, id: string): Promise<{ profile: Profile; version: number }> {
  const [row] = await db.select().from(profiles).where(eq(profiles.id, id));
  const { profile, version } = found(row, "The lab's profile");
  return { profile: profileSchema.parse(profile), version };
}

/** A report names its profile, so other figures must not go under a scheme's name. */
export async function refuseTakenName(db: Database, { id, name }: Profile): Promise<void> {
  const others = (await loadProfiles(db)).filter(({ profile }) => profile.id !== id);
  if (others.some(({ profile }) => foldWord(profile.name) === foldWord(name))) {
    throw invalidField("profile.name", "Another profile has this name");
  }
}
