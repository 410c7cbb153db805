import { notFound } from "next/navigation";
import { read } from "@/app/_components/services/read";
import { listProfiles } from "@/lib/services/profiles/list-profiles";
import type { ListedProfile } from "@/lib/services/profiles/records";

export async function readProfile(id: string): Promise<ListedProfile> {
  return (await read(listProfiles, {})).find(({ profile }) => profile.id === id) ?? notFound();
}
