import type { Database } from "@/db/types";
import type { FileOptions } from "@/lib/formats/file-options";
import type { Progress, Source } from "@/lib/formats/source";
import type { Actor } from "@/lib/platform/permissions";
import type { Outlook } from "@/lib/protocol/import-preview";
import type { CampaignInputs } from "@/lib/services/evaluations/campaign-inputs";

/** Plain data, so that it can be handed to a child task as it is. */
export interface ReadRequest {
  source: Source;
  /** Where to write what was read. That file is stored with the import. */
  tablePath: string;
  options: FileOptions;
  inputs: CampaignInputs;
}

export interface Reading {
  layout: string;
  rows: number;
  people: number;
}

export interface KindContext {
  tx: Database;
  campaignId: string;
  actor: Actor;
}

/** A kind of file. The job does the rest: the duplicate check, questions, the preview, the record, the audit entry and storage. */
export interface ImportKind<Read extends Reading = Reading> {
  /** False for a file with names in it, which must stay erasable. Its hash is kept all the same. */
  keepsOriginal: boolean;
  /** Refuses with an InputError. It runs again if another file of this kind came or went meanwhile. */
  read(request: ReadRequest, control: { signal: AbortSignal; onProgress: Progress }): Promise<Read>;
  /** For a large file: all of the campaign that `read` rests on. While that stays, a previewed file is not read again. */
  restsOn?(inputs: CampaignInputs): string;
  /** What `commit` would do, in words. It changes nothing. */
  foresee?(context: KindContext, read: Read): Promise<Outlook>;
  /** Runs under the campaign's lock, and may still refuse with an InputError. The user sees `summary` and `warnings`. */
  commit(context: KindContext, read: Read): Promise<{ pilot?: boolean; summary?: string; warnings?: string[] }>;
}
