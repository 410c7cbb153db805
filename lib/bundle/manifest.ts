import { z } from "zod";
import { issueSchema } from "@/lib/protocol/particulars";

export const BUNDLE_FORMAT = 1;

const listedFileSchema = z.object({ name: z.string(), size: z.int().min(0), sha256: z.hash("sha256") });
export type ListedFile = z.infer<typeof listedFileSchema>;

/** What the lab signs. It lists every file of the bundle but itself and its signature. */
export const manifestSchema = z.object({
  formatVersion: z.int().min(1),
  methodVersion: z.int().min(1),
  software: z.object({ version: z.string().max(100), build: z.string().max(100) }),
  date: z.iso.date(),
  issue: issueSchema,
  publicKey: z.string(),
  files: z.array(listedFileSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
