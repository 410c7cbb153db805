import { type Labelled, labelled } from "@/lib/charts/study/labels";
import { type TarPoint, tarPoints } from "@/lib/charts/study/tar-chart";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import { levelTexts } from "@/lib/whitebox/perturb/amounts";
import { PERTURBATION_KINDS, PERTURBATION_LABELS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { Design } from "@/lib/whitebox/study/design";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { paragraph, statement } from "../blocks";
import type { Block, Cell, Section } from "../model";
import { matcherTables } from "./matcher-tables";
import { formatScore } from "./uncertainty";

type Accuracy = NonNullable<MatcherResults["accuracy"]>;
type Uncertainty = NonNullable<MatcherResults["uncertainty"]>;

const NOUNS: Record<PerturbationKind, string> = {
  position: "shifted positions",
  missing: "missing minutiae",
  spurious: "spurious minutiae",
  combined: "the combined perturbation",
  distortion: "distortion",
};

const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** Drops that print alike are tied. Null if none prints above 0. */
function greatestDrop(rows: Uncertainty): { kinds: PerturbationKind[]; words: string } | null {
  const most = formatScore(Math.max(0, ...rows.map(({ drop }) => drop)));
  if (Number(most) === 0) return null;
  const kinds = rows.filter(({ drop }) => formatScore(drop) === most).map(({ kind }) => kind);
  return { kinds, words: `${listed(kinds.map((kind) => NOUNS[kind]))} (by ${most}${kinds.length > 1 ? " each" : ""})` };
}

function describeHarm(rows: Uncertainty): string {
  const worst = greatestDrop(rows);
  if (!worst) return "At realistic amounts, no perturbation lowered its mean score.";
  // The combined one holds three of the others, so that it leads says little alone.
  const single = worst.kinds.join() === "combined" && greatestDrop(rows.filter(({ kind }) => kind !== "combined"));
  return (
    `At realistic amounts, its mean score on a scale of 0 to 1 fell most with ${worst.words}` +
    `${single ? `, and next with ${single.words}` : ""}.`
  );
}

function fallsOf(accuracy: Accuracy, kind: PerturbationKind): Record<"clear" | "halved", TarPoint | undefined> {
  const { tar, tarInterval } = accuracy.unperturbed;
  const lower = tarPoints(accuracy, kind).filter((point) => point.tarInterval.high < tarInterval.low);
  return { clear: lower[0], halved: lower.find((point) => point.tar < tar / 2) };
}

function describeFall(accuracy: Accuracy, { levels }: Design): string {
  const { tar } = accuracy.unperturbed;
  if (tar === 0) return "Its TAR was 0 even unperturbed, so no fall can show.";
  const falls = PERTURBATION_KINDS.map((kind) => ({ kind, level: fallsOf(accuracy, kind).clear?.level ?? Infinity }));
  const first = Math.min(...falls.map(({ level }) => level));
  const start = `Its TAR was ${formatPercent(tar)} unperturbed, and`;
  if (first === Infinity) return `${start} not clearly lower at any level.`;
  const named = (level: number): typeof falls => falls.filter((fall) => fall.level === level);
  const earliest = named(first).map(({ kind }, _, { length }) =>
    length > 2 ? NOUNS[kind] : `${NOUNS[kind]} (${levelTexts(kind, levels)[first - 1]})`,
  );
  const never = named(Infinity).map(({ kind }) => NOUNS[kind]);
  return (
    `${start} first clearly lower at level ${first} of ${listed(earliest)}.` +
    (never.length > 0 ? ` No clear fall showed with ${listed(never)}.` : "")
  );
}

function answerFor({ bounds, uncertainty, accuracy }: Labelled, design: Design): string {
  if (bounds.low === bounds.high)
    return `It gave every comparison the same score, ${bounds.low}. It tells no fingers apart, so its figures say nothing of robustness.`;
  return [uncertainty && describeHarm(uncertainty), accuracy && describeFall(accuracy, design)]
    .filter(Boolean)
    .join("\n");
}

function fallCell({ accuracy }: Labelled, kind: PerturbationKind): Cell {
  if (!accuracy || accuracy.unperturbed.tar === 0) return "–";
  const { clear, halved } = fallsOf(accuracy, kind);
  if (!clear) return "No clear fall";
  const at = ({ level, tar }: TarPoint): string => `level\u00a0${level}:\u00a0${formatPercent(tar)}`;
  return { strong: `At ${at(clear)}`, details: [halved ? `Halved at ${at(halved)}` : "Never halved"] };
}

function fallBlocks(matchers: Labelled[], far: number): Block[] {
  const rows = PERTURBATION_KINDS.map((kind) => ({
    title: PERTURBATION_LABELS[kind],
    cell: (matcher: Labelled) => fallCell(matcher, kind),
  }));
  return [
    ...matcherTables(
      `Where the true accept rate (TAR) at FAR ${formatClaim(far)} first falls, and to what`,
      matchers,
      rows,
    ),
    paragraph(
      "A TAR is clearly lower when its 95\u00a0% interval lies wholly below that of the unperturbed TAR, and halved when " +
        "it is also under half of that TAR. A smaller fall may go unseen. The same level of two perturbations is not the same amount of change.",
    ),
  ];
}

export function answerSection(results: StudyResults): Section {
  const { design, prints } = results;
  const matchers = labelled(results);
  return {
    title: "What the study found",
    blocks: [
      {
        kind: "facts",
        facts: matchers.map((matcher) => ({ label: matcher.label, value: answerFor(matcher, design) })),
      },
      ...(design.accuracy ? fallBlocks(matchers, design.accuracy.far) : []),
      statement(
        `The study changed minutiae templates${prints.synthetic ? " of synthetic prints" : ""} and gave them to the matcher alone, with no sensor and no ` +
          "feature extractor. Its rates are not those of a device in use.",
      ),
      ...(results.notes.length > 0 ? [{ kind: "list" as const, items: results.notes }] : []),
    ],
  };
}
