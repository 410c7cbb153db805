import { access, constants, mkdir, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ChartData } from "@/lib/charts/chart-data";
import { CHART_FORMATS, chartFile } from "@/lib/charts/chart-file";
import { CHART_NAMES, CURVE_CHARTS } from "@/lib/charts/curve-charts";
import { InputError } from "@/lib/formats/input-error";
import type { DecisionRule } from "@/lib/scores/selection";
import { printNote } from "./output";

type WriteCharts = (data: ChartData, rule: DecisionRule) => Promise<void>;

/** Makes the folder before the long work, and gives the function that fills it. No file of `inputs` is overwritten. */
export async function prepareCharts(folder: string, inputs: string[] = []): Promise<WriteCharts> {
  const refuse = ({ message }: Pick<Error, "message">): never => {
    throw new InputError(`The charts cannot be written to ${folder}: ${message}.`);
  };
  await mkdir(folder, { recursive: true })
    .then(() => access(folder, constants.W_OK))
    .catch(refuse);
  const kept = await Promise.all(inputs.map((path) => realpath(path)));

  return async (data, rule) => {
    const files = CHART_NAMES.flatMap((chart) => CHART_FORMATS.flatMap((as) => chartFile(chart, as, data, rule) ?? []));
    for (const { name } of files) {
      if (kept.includes(await realpath(join(folder, name)).catch(() => "")))
        refuse({ message: `${name} there is one of the files that were read` });
    }
    for (const file of files) await writeFile(join(folder, file.name), await file.text()).catch(refuse);
    const lacking = CHART_NAMES.filter((chart) => !CURVE_CHARTS[chart].hasData(data));
    if (lacking.length > 0)
      printNote(
        `No files for ${lacking.join(", ")}. Curves need scores of both classes, and times a device log with durations.`,
      );
  };
}
