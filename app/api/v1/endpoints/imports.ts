import { createHash } from "node:crypto";
import { omit, pick } from "es-toolkit";
import { z } from "zod";
import type { TokenActor } from "@/lib/platform/auth/api-tokens";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { answerImportQuestion } from "@/lib/services/imports/answer-import-question";
import { discardImport } from "@/lib/services/imports/discard-import";
import { importFile } from "@/lib/services/imports/import-file";
import { listImports } from "@/lib/services/imports/list-imports";
import { importFileSchema, optionsSchema } from "@/lib/services/imports/schemas";
import { withdrawImport } from "@/lib/services/imports/withdraw-import";
import { getJob } from "@/lib/services/jobs/get-job";
import { startUploadSchema } from "@/lib/services/uploads/schemas";
import { startUpload } from "@/lib/services/uploads/start-upload";
import { endpoint, requireScope } from "../endpoint";
import { awaitJob, jobAnswer, WAIT } from "../jobs";
import { cutPage, pageOf, PAGING } from "../paging";
import { receiveBytes } from "../receive-bytes";

/** A campaign folder would replace the plan, which no token may change. */
export const kindSchema = importFileSchema.shape.kind.exclude(["folder"]);

export function requireScopesOf(kind: z.output<typeof kindSchema>, actor: TokenActor): void {
  if (kind === "crew") for (const scope of ["crew:write", "crew:names"] as const) requireScope(actor, scope);
}

/** A table of subjects is too long for an address. */
const OPTIONS = omit(optionsSchema.shape, ["subjects"]);

const importAnswer = z
  .object({
    id: z.uuid(),
    version: z.int(),
    kind: importFileSchema.shape.kind,
    name: z.string(),
    size: z.int(),
    sha256: z.string(),
    layout: z.string(),
    rows: z.int(),
    people: z.int(),
    pilot: z.boolean(),
    supplier: z.string(),
    sdkVersion: z.string(),
    importedBy: z.string(),
    createdAt: z.date(),
    withdrawnAt: z.date().nullable(),
    withdrawalReason: z.string().nullable(),
  })
  .meta({ id: "Import" });

export const IMPORTS = [
  endpoint("GET /campaigns/{campaignId}/imports", {
    name: "listImports",
    scope: "imports:read",
    summary: "Imported files, withdrawn ones too, newest first",
    service: listImports,
    extra: PAGING,
    answer: pageOf(importAnswer),
    run: async ({ call, input }) => cutPage((await call()).imports, input),
  }),
  endpoint("POST /campaigns/{campaignId}/imports", {
    name: "importFile",
    scope: "imports:write",
    summary: "Import the file that is the request's body",
    service: importFile,
    takesBytes: true,
    startsJob: true,
    without: ["uploadId", "options", "preview"],
    extra: {
      kind: kindSchema,
      name: startUploadSchema.shape.name,
      sha256: importFileSchema.shape.sha256.optional().describe("Refuses the file unless it has this hash"),
      ...WAIT,
      ...OPTIONS,
    },
    answer: jobAnswer,
    async run(context) {
      const { actor, request, call, input } = context;
      const { campaignId, name, kind } = input;
      requireScopesOf(kind, actor);
      const length = request.headers.get("Content-Length");
      if (length === null) throw new ServiceError("length-required", "State the file's size in Content-Length.");

      const { uploadId } = await startUpload(actor, { campaignId, name, kind, size: Number(length) });
      let started: Awaited<ReturnType<typeof call>> | undefined;
      try {
        const hash = createHash("sha256");
        await receiveBytes(actor, request, { campaignId, uploadId, offset: 0 }, hash);
        const sha256 = hash.digest("hex");
        if ((input.sha256 ?? sha256) !== sha256) throw invalidField("sha256", `What arrived has the hash ${sha256}.`);
        const options = pick(input, Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]);
        started = await call({ uploadId, sha256, options }, { sameAs: [sha256, omit(input, ["wait", "sha256"])] });
      } finally {
        // A retry is answered with the job of the first upload.
        if (started?.uploadId !== uploadId) await discardImport(actor, { campaignId, uploadId });
      }
      return awaitJob(context, started.jobId);
    },
  }),
  endpoint("POST /campaigns/{campaignId}/imports/{importId}/withdraw", {
    name: "withdrawImport",
    scope: "imports:write",
    summary: "Stop a file's rows from counting. The report lists it with the reason",
    service: withdrawImport,
  }),
  endpoint("GET /campaigns/{campaignId}/jobs/{jobId}", {
    name: "getJob",
    scope: "imports:write",
    summary: "How far an import has come",
    service: getJob,
    extra: WAIT,
    answer: jobAnswer,
    run: (context) => awaitJob(context, context.input.jobId),
  }),
  endpoint("POST /campaigns/{campaignId}/jobs/{jobId}/answer", {
    name: "answerQuestion",
    scope: "imports:write",
    summary: "Answer an import's question. A new job reads the same upload",
    service: answerImportQuestion,
    startsJob: true,
    extra: WAIT,
    answer: jobAnswer,
    run: async (context) => awaitJob(context, (await context.call()).jobId),
  }),
];
