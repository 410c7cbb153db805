import { type Labelled, labelled } from "@/lib/charts/study/labels";
import { type TarPoint, tarPoints } from "@/lib/charts/study/tar-chart";
import { levelTexts } from "@/lib/whitebox/perturb/amounts";
import { PERTURBATION_KINDS, PERTURBATION_LABELS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { AccuracySize, Design } from "@/lib/whitebox/study/design";
import { targetText } from "@/lib/whitebox/study/notes";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { paragraph, statement } from "../blocks";
import type { Block, Cell, Section } from "../model";
import { formatTar } from "./accuracy";
import { LIMITS_TITLE } from "./limits";
import { matcherTables } from "./matcher-tables";
import { formatScore } from "./scores";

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
  return {
    kinds,
    words: `${listed(kinds.map((kind) => NOUNS[kind]))} (by\u00a0${most}${kinds.length > 1 ? " each" : ""})`,
  };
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

interface Fall {
  kind: PerturbationKind;
  /** The first point whose interval lies wholly below the unperturbed one. */
  clear?: TarPoint;
  /** The first point under half of the unperturbed TAR, however wide its interval. */
  halved?: TarPoint;
  lowest: string;
}

function fallOf(accuracy: Accuracy, kind: PerturbationKind): Fall {
  const { tar, tarInterval } = accuracy.unperturbed;
  const points = tarPoints(accuracy, kind).slice(1);
  return {
    kind,
    clear: points.find((point) => point.tarInterval.high < tarInterval.low),
    halved: points.find((point) => point.tar < tar / 2),
    lowest: formatTar(Math.min(...points.map((point) => point.tar))),
  };
}

/** "level 2 of distortion (σ = 1)", or null if none falls so. */
function earliest(falls: Fall[], how: "clear" | "halved", { levels }: Design): string | null {
  const level = Math.min(...falls.map((fall) => fall[how]?.level ?? Infinity));
  const kinds = falls
    .filter((fall) => fall[how]?.level === level)
    .map(({ kind }, _, { length }) =>
      length > 2 ? NOUNS[kind] : `${NOUNS[kind]} (${levelTexts(kind, levels)[level - 1]})`,
    );
  return kinds.length > 0 ? `level ${level} of ${listed(kinds)}` : null;
}

/** Wide intervals must not pass for robustness, so a fall that is not clear is still given as it was seen. */
function describeFall(accuracy: Accuracy, design: Design): string {
  const { tar } = accuracy.unperturbed;
  if (tar === 0) return "Its TAR was 0 even unperturbed, so no fall can show.";
  const falls = PERTURBATION_KINDS.map((kind) => fallOf(accuracy, kind));
  const unclear = falls.filter(({ clear }) => !clear);
  const [first, unconfirmed] = [earliest(falls, "clear", design), earliest(unclear, "halved", design)];
  const held = unclear.filter(({ halved }) => !halved).map(({ kind, lowest }) => `${NOUNS[kind]} (lowest ${lowest})`);
  return [
    `Its TAR was ${formatTar(tar)} unperturbed${first ? `, and first clearly lower at ${first}` : ""}.`,
    unconfirmed && `It halved at ${unconfirmed}, but the study is too small to confirm that.`,
    held.length > 0 && `No clear fall showed with ${listed(held)}.`,
  ]
    .filter(Boolean)
    .join(" ");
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
  const { clear, halved, lowest } = fallOf(accuracy, kind);
  const at = ({ level, tar }: TarPoint): string => `level\u00a0${level}:\u00a0${formatTar(tar)}`;
  return {
    strong: clear ? `At ${at(clear)}` : halved ? "Too few scores to tell" : "No clear fall",
    details: [halved && halved !== clear ? `Halved at ${at(halved)}` : `Lowest: ${lowest}`],
  };
}

function fallBlocks(matchers: Labelled[], size: AccuracySize): Block[] {
  const rows = PERTURBATION_KINDS.map((kind) => ({
    title: PERTURBATION_LABELS[kind],
    cell: (matcher: Labelled) => fallCell(matcher, kind),
  }));
  return [
    ...matcherTables(
      `Where the true accept rate (TAR) first falls, and to what, at ${targetText(size)}`,
      matchers,
      rows,
    ),
    paragraph(
      "A TAR is clearly lower when its 95\u00a0% interval lies wholly below that of the unperturbed TAR, and halved when " +
        "it is under half of that TAR as observed. The wider the intervals, the greater a fall must be to be clear. The same level of two perturbations is not the same amount of change.",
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
      ...(design.accuracy ? fallBlocks(matchers, design.accuracy) : []),
      statement(
        `The study changed minutiae templates${prints.synthetic ? " of synthetic prints" : ""} and gave them to the matcher alone, with no sensor and no ` +
          `feature extractor. Its rates are not those of a device in use. See also “${LIMITS_TITLE}”.`,
      ),
    ],
  };
}
