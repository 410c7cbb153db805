import { z } from "zod";
import { DEFAULT_METHOD, MAX_SEED } from "@/lib/stats/method";
import { claimsSchema, countBySchema, profileSchema } from "./profile";

export const MODALITIES = ["fingerprint", "face", "iris", "voice"] as const;
export type Modality = (typeof MODALITIES)[number];

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** What a lab fixes before it collects anything. */
export const planSchema = z.strictObject({
  name: z.string().trim().min(1, "Give the campaign a name").max(200),
  profile: profileSchema,
  timeZone: z.string().refine(isTimeZone, "Name a time zone, such as Europe/Berlin"),
  modality: z.enum(MODALITIES),
  threshold: z.number("Enter the matcher's threshold as a number"),
  scoreDirection: z.enum(["similarity", "distance"]),
  maxAttempts: z.int().min(1).max(100),
  countBy: countBySchema,
  claims: claimsSchema,
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_METHOD.seed),
  /** A test of offline scores alone, with no device log to check them against. Its verdicts say so. */
  offlineOnly: z.boolean().default(false),
});
export type Plan = z.infer<typeof planSchema>;
