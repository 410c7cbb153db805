import { once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { InputError } from "@/lib/formats/input-error";
import { softwareBuild } from "@/lib/formats/software-build";
import type { Source } from "@/lib/formats/source";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { ownPrints, type OwnPrints } from "@/lib/whitebox/prints/own-prints";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import type { Design } from "@/lib/whitebox/study/design";
import { fingerprintOf } from "@/lib/whitebox/study/fingerprint";
import { fingersFor } from "@/lib/whitebox/study/fit-design";
import type { Study } from "@/lib/whitebox/study/study";

/** A study as it crosses to a child process. Null stands for synthetic prints, and for our model. */
export interface DraftSource {
  design: Design;
  prints: Source | null;
  model: DistortionModel | null;
}

export interface StudySource extends DraftSource {
  fingerprint: string;
  /** That of the process which asks. */
  build: string;
}

/** The file at a path never changes, and each of a study's shards needs all of it. */
const printsRead = new LRUCache<string, OwnPrints, Source>({
  max: 2,
  ttl: 600_000,
  ttlAutopurge: true,
  fetchMethod: (_key, _stale, { context: { path, name } }) => ownPrints(path, { name }),
});

export const readPrints = (source: Source): Promise<OwnPrints> =>
  printsRead.forceFetch(`${source.path}\0${source.name}`, { context: source });

export async function openDraft({ design, prints, model }: DraftSource): Promise<Study> {
  return {
    design,
    prints: prints ? await readPrints(prints) : syntheticPrints(design.seed, fingersFor(design)),
    model: model ?? ourModel(),
  };
}

const ownBuild = once(softwareBuild);

/** For a child process, which may have been started from newer files than its server. */
export async function openStudy(source: StudySource): Promise<Study> {
  if ((await ownBuild()) !== source.build)
    throw new InputError("Upperbound was updated while it ran. An administrator must restart it.");
  const study = await openDraft(source);
  if (fingerprintOf(study) === source.fingerprint) return study;
  throw new InputError(
    "This release of Upperbound makes other templates than the one that began this study, so nothing can be added to it. Its results stand. Start a new study.",
  );
}
