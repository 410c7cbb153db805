import type { ChartData } from "@/lib/charts/chart-data";
import { CHART_FORMATS, chartFile } from "@/lib/charts/chart-file";
import { CHART_NAMES, CURVE_CHARTS } from "@/lib/charts/curve-charts";
import type { DecisionRule } from "@/lib/scores/selection";
import { prepareFolder } from "./out-files";
import { printNote } from "./output";

type WriteCharts = (data: ChartData, rule: DecisionRule) => Promise<void>;

/** Makes the folder before the long work, and gives the function that fills it. No file of `inputs` is overwritten. */
export async function prepareCharts(folder: string, inputs: string[] = []): Promise<WriteCharts> {
  const write = await prepareFolder(folder, inputs);
  return async (data, rule) => {
    await write(CHART_NAMES.flatMap((chart) => CHART_FORMATS.flatMap((as) => chartFile(chart, as, data, rule) ?? [])));
    const lacking = CHART_NAMES.filter((chart) => !CURVE_CHARTS[chart].hasData(data));
    if (lacking.length > 0)
      printNote(
        `No files for ${lacking.join(", ")}. Curves need scores of both classes, and times a device log with durations.`,
      );
  };
}
