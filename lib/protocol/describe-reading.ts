import { formatCount } from "@/lib/formats/numbers";
import type { ImportOptions } from "./import-preview";

const MOST_PAIRS = 20;

function pairs(label: string, record: Record<string, string | null> = {}): string[] {
  const all = Object.entries(record).map(([from, to]) => `“${from}” as ${to === null ? "nothing" : `“${to}”`}`);
  const more = all.length > MOST_PAIRS ? `, and ${formatCount(all.length - MOST_PAIRS)} more` : "";
  return all.length > 0 ? [`${label}: ${all.slice(0, MOST_PAIRS).join(", ")}${more}`] : [];
}

/** The choices that gave a file's cells another meaning, which its hash does not show. */
export function describeReading({ mapping = {}, matches, failureScore, ...options }: ImportOptions): string[] {
  const { namePattern, codes, subjects, subjectsFile, listOf } = options;
  return [
    ...pairs("Columns were read", mapping.columns),
    ...pairs("Absent columns were read", mapping.constants),
    ...Object.entries(mapping.values ?? {}).flatMap(([column, values]) =>
      pairs(`In ${column}, words were read`, values),
    ),
    ...pairs("Units were read", mapping.units),
    ...pairs("Names were read", { ...(namePattern && { template: namePattern }), ...mapping.patterns }),
    ...pairs("Codes were read", matches),
    codes === "loose" && "Letter case and leading zeros of codes were ignored",
    failureScore && failureScore !== "none" && `Read as failed comparisons: ${failureScore}`,
    (subjects ?? subjectsFile) &&
      `Subjects came from ${subjectsFile ? `a table with SHA-256 ${subjectsFile.sha256}` : "a second table"}`,
    listOf && `Read as a list of ${listOf} scores`,
  ].filter((line): line is string => Boolean(line));
}
