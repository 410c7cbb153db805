import { z } from "zod";
import { discardImport } from "@/lib/services/imports/discard-import";
import { importFile } from "@/lib/services/imports/import-file";
import { startUpload } from "@/lib/services/uploads/start-upload";
import { uploadChunk } from "@/lib/services/uploads/upload-chunk";
import { idSchema } from "@/lib/services/schemas";
import { endpoint } from "../endpoint";
import { awaitJob, jobAnswer, WAIT } from "../jobs";
import { receiveBytes } from "../receive-bytes";
import { kindSchema, requireScopesOf } from "./imports";

/** The services also take uploads that belong to no campaign. */
const IN_CAMPAIGN = { campaignId: idSchema };

const received = z.int().describe("The offset of the next part");

export const UPLOADS = [
  endpoint("POST /campaigns/{campaignId}/uploads", {
    name: "startUpload",
    scope: "imports:write",
    summary: "Begin an upload in parts. The same name, size and lastModified again find it, and say where to go on",
    service: startUpload,
    without: ["kind"],
    extra: IN_CAMPAIGN,
    creates: true,
    answer: z.object({ uploadId: z.uuid(), received }),
  }),
  endpoint("PUT /campaigns/{campaignId}/uploads/{uploadId}", {
    name: "uploadPart",
    scope: "imports:write",
    summary: "Send the next part, of any size. Bytes that have already arrived are ignored",
    service: uploadChunk,
    takesBytes: true,
    without: ["bytes"],
    extra: IN_CAMPAIGN,
    answer: z.object({ received }),
    run: ({ actor, request, input }) => receiveBytes(actor, request, input),
  }),
  endpoint("DELETE /campaigns/{campaignId}/uploads/{uploadId}", {
    name: "discardUpload",
    scope: "imports:write",
    summary: "Give up on an upload",
    service: discardImport,
  }),
  endpoint("POST /campaigns/{campaignId}/uploads/{uploadId}/import", {
    name: "importUpload",
    scope: "imports:write",
    summary: "Import a finished upload",
    service: importFile,
    startsJob: true,
    without: ["preview"],
    extra: { kind: kindSchema, ...WAIT },
    answer: jobAnswer,
    async run(context) {
      requireScopesOf(context.input.kind, context.actor);
      return awaitJob(context, (await context.call()).jobId);
    },
  }),
];
