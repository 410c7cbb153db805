import { toCsv } from "@/lib/formats/csv-writer";
import { formatClaim } from "@/lib/formats/numbers";
import { levelTexts } from "@/lib/whitebox/perturb/amounts";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { csvFile, svgFile } from "../chart-file";
import { distributionsChart } from "./distributions-chart";
import { labelled } from "./labels";
import { tarChart } from "./tar-chart";

function uncertaintyCsv({ matchers }: StudyResults): string {
  const rows = matchers.flatMap(({ name, bounds, uncertainty }) =>
    (uncertainty ?? []).map((row) => ({ name, bounds, ...row })),
  );
  return toCsv(rows, {
    matcher: ({ name }) => name,
    perturbation: ({ kind }) => kind,
    u: ({ u }) => u,
    u_squared: ({ u }) => u ** 2,
    mean_score: ({ meanScore }) => meanScore,
    drop: ({ drop }) => drop,
    least_raw_score: ({ bounds }) => bounds.low,
    greatest_raw_score: ({ bounds }) => bounds.high,
  });
}

function tarCsv({ matchers, design }: StudyResults): string {
  const rows = matchers.flatMap(({ name, accuracy }) => {
    if (!accuracy) return [];
    const perturbed = accuracy.curves.flatMap(({ kind, points }) => {
      const amounts = levelTexts(kind, design.levels);
      return points.map((point) => ({ ...point, name, kind, amount: amounts[point.level - 1]! }));
    });
    return [{ ...accuracy.unperturbed, name, kind: "unperturbed", level: 0, amount: "" }, ...perturbed];
  });
  return toCsv(rows, {
    matcher: ({ name }) => name,
    perturbation: ({ kind }) => kind,
    level: ({ level }) => level,
    amount: ({ amount }) => amount.replaceAll("\u00a0", " "),
    tar: ({ tar }) => tar,
    tar_low: ({ tarInterval }) => tarInterval.low,
    tar_high: ({ tarInterval }) => tarInterval.high,
    true_accepts: ({ trueAccepts }) => trueAccepts,
    genuine: () => design.accuracy!.genuine,
    threshold: ({ threshold }) => threshold,
    far: ({ far }) => far,
    false_accepts: ({ falseAccepts }) => falseAccepts,
    impostor: () => design.accuracy!.impostor,
  });
}

function distributionsCsv({ matchers }: StudyResults): string {
  const rows = matchers.flatMap(({ name, accuracy }) =>
    Object.entries(accuracy?.distributions ?? {}).flatMap(([kind, { genuine, impostor }]) =>
      genuine.map((count, bin) => ({ name, kind, bin, bins: genuine.length, count, impostor: impostor[bin]! })),
    ),
  );
  return toCsv(rows, {
    matcher: ({ name }) => name,
    perturbation: ({ kind }) => kind,
    from: ({ bin, bins }) => bin / bins,
    to: ({ bin, bins }) => (bin + 1) / bins,
    genuine: ({ count }) => count,
    impostor: ({ impostor }) => impostor,
  });
}

/** A study's charts and their figures as files. Matchers go by their place, since a name may not suit a file. */
export function studyCharts(results: StudyResults): File[] {
  const { uncertainty, accuracy } = results.design;
  const mark = results.prints.synthetic ? " (synthetic prints)" : "";
  return [
    ...(uncertainty ? [csvFile("uncertainty", uncertaintyCsv(results))] : []),
    ...(accuracy
      ? [
          svgFile("tar", tarChart(results), `TAR at FAR ${formatClaim(accuracy.far)}${mark}`),
          csvFile("tar", tarCsv(results)),
          csvFile("distributions", distributionsCsv(results)),
        ]
      : []),
    ...labelled(results).flatMap(({ label, accuracy }, at) =>
      accuracy
        ? svgFile(
            `distributions-${at + 1}`,
            distributionsChart(label, accuracy.distributions),
            `Scores of ${label}${mark}`,
          )
        : [],
    ),
  ];
}
