import { readLogFile } from "@/lib/formats/log-file";
import { readScores } from "@/lib/scores/read-scores";

/** Each row as "reference probe score", with "/instance" after a subject that has one. */
export async function comparisonsIn(source, options = {}) {
  const table = await readScores(source, options);
  const named = ({ subject, instance }) => (instance ? `${subject}/${instance}` : subject);
  const rows = [];
  for (const { score, probe, reference } of table.blocks())
    score.forEach((value, at) =>
      rows.push(`${named(table.references[reference[at]])} ${named(table.probes[probe[at]])} ${value}`),
    );
  table.close();
  return rows;
}

/** A log's attempts in Berlin, without where they were read. */
export async function logIn(source, options = {}) {
  const rows = await readLogFile(source, { timeZone: "Europe/Berlin", roster: [], earlier: [], pilotEnd: 0 }, options);
  return rows.map(({ file, line, ...attempt }) => attempt);
}
