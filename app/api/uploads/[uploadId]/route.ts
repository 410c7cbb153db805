import type { NextRequest } from "next/server";
import { respond } from "@/app/api/respond";
import { uploadChunk } from "@/lib/services/uploads/upload-chunk";

/** One part of an upload: the body's bytes, at `?offset=`. That of a campaign also gives `campaignId`. */
export function PUT(request: NextRequest, { params }: { params: Promise<{ uploadId: string }> }): Promise<Response> {
  return respond(async (actor) =>
    uploadChunk(actor, {
      ...(await params),
      campaignId: request.nextUrl.searchParams.get("campaignId") ?? undefined,
      offset: Number(request.nextUrl.searchParams.get("offset") ?? NaN),
      bytes: new Uint8Array(await request.arrayBuffer()),
    }),
  );
}
