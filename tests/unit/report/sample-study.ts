import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";

/** True accepts of 200, at levels 1 to 8. */
const ACCEPTS = {
  position: [198, 196, 146, 14, 2, 0, 0, 0],
  missing: [198, 198, 190, 56, 6, 0, 0, 0],
  spurious: [198, 198, 197, 196, 192, 193, 194, 192],
  combined: [196, 80, 0, 0, 0, 0, 0, 0],
  distortion: [198, 197, 194, 182, 174, 156, 136, 124],
};
const DROPS = { position: 0.31, missing: 0.22, spurious: 0.12, combined: 0.61, distortion: 0.4 };

function point(trueAccepts: number) {
  const tar = trueAccepts / 200;
  const tarInterval = { low: Math.max(0, tar - 0.03), high: Math.min(1, tar + 0.02) };
  return { tar, trueAccepts, tarInterval, threshold: 41.25, far: 0.0001, falseAccepts: 1 };
}

const bell = (centre: number, spread: number, peak: number) =>
  Array.from({ length: 50 }, (_, bin) => Math.round(peak * Math.exp(-(((bin - centre) / spread) ** 2))));

/** Made-up figures. `weaker` takes that share off every perturbed TAR. */
export function sampleMatcher(name: string, weaker = 0): MatcherResults {
  const scores = (centre: number) => ({ genuine: bell(centre, 7, 16), impostor: bell(0, 2, 4400) });
  return {
    id: name,
    name,
    notes: [],
    bounds: { low: 0, high: 812.5 },
    uncertainty: PERTURBATION_KINDS.map((kind) => ({
      kind,
      u: DROPS[kind] / 4,
      meanScore: 0.9 - DROPS[kind],
      drop: DROPS[kind],
    })),
    accuracy: {
      unperturbed: point(198),
      curves: PERTURBATION_KINDS.map((kind) => ({
        kind,
        points: ACCEPTS[kind].map((accepts, at) => ({ level: at + 1, ...point(Math.round(accepts * (1 - weaker))) })),
      })),
      distributions: { unperturbed: scores(30), combined: scores(12), distortion: scores(20) },
    },
  };
}

export function sampleStudy(matchers = [sampleMatcher("Alpha")]): StudyResults {
  return {
    design: {
      seed: 7,
      realistic: PAPER_REALISTIC,
      levels: PAPER_LEVELS,
      uncertainty: { templates: 40, draws: 10 },
      accuracy: { genuine: 200, impostor: 10_000, far: 0.0001 },
    },
    prints: { synthetic: true, name: "Made-up prints", fingers: 200, templates: 400 },
    model: { name: ourModel().name },
    matchers,
    notes: ["These figures are made up."],
  };
}
