import { z } from "zod";

// Lower case, because an id also names an audit chain and a file.
export const idSchema = z.uuid().toLowerCase();

/** The version of the record as the form loaded it. */
export const versionSchema = z.int().min(1);

export const noInputSchema = z.object({});

export const inCampaignSchema = z.object({ campaignId: idSchema });
