import { cloneDeep, isEqual, range } from "es-toolkit";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { NumberField } from "@/app/_components/form/number-fields";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Button } from "@/app/_components/ui/button";
import { PAPER } from "@/lib/whitebox/study/sizes";
import { PerturbationPreview } from "./perturbation-preview";

/** A row's label, and the path of each of its cells. Null leaves a cell empty. */
type Row = [string, (column: number) => string | null];

const normal =
  (path: string): Row[1] =>
  (column) =>
    `${path}.${column === 0 ? "mean" : "sd"}`;
const REALISTIC: Row[] = [
  ["Move (px)", normal("shift")],
  ["Turn (radians)", normal("turn")],
  ["Missing (share)", normal("missing")],
  ["Spurious (share)", normal("spurious")],
  ["Distortion coefficients", (column) => (column === 0 ? null : "distortion")],
];

const LEVELS: Row[] = [
  ["Move (px)", (at) => `position.${at}.shift`],
  ["Turn, up to (°)", (at) => `position.${at}.turnDegrees`],
  ["Missing (share)", (at) => `missing.${at}`],
  ["Spurious (share or max)", (at) => `spurious.${at}`],
  ["Combined: move", (at) => `combined.${at}.shift`],
  ["Combined: turn", (at) => `combined.${at}.turnDegrees`],
  ["Combined: missing", (at) => `combined.${at}.missing`],
  ["Combined: spurious", (at) => `combined.${at}.spurious`],
  ["Distortion (σ)", (at) => `distortion.${at}`],
];
const LEVEL_NAMES = range(PAPER.levels.position.length).map((at) => `Level ${at + 1}`);

function AmountsTable({
  part,
  title,
  columns,
  rows,
}: {
  part: "realistic" | "levels";
  title: string;
  columns: string[];
  rows: Row[];
}): ReactNode {
  const name = `design.${part}`;
  const { setValue, clearErrors } = useFormContext();
  const changed = !isEqual(useWatch({ name }), PAPER[part]);
  function reset(): void {
    setValue(name, cloneDeep(PAPER[part]));
    clearErrors(name);
  }
  return (
    <div className="overflow-hidden rounded-lg border [&_input]:px-2 [&_label]:sr-only [&_td_div]:mb-0">
      <div className="flex min-h-12 items-center justify-between gap-4 px-5">
        <h3 className="font-medium">{title}</h3>
        <Button size="small" variant="ghost" icon={RotateCcw} disabled={!changed} onClick={reset}>
          Reset to the paper’s
        </Button>
      </div>
      <Table label={title}>
        <thead>
          <tr>
            <Th>Amount</Th>
            {columns.map((column) => (
              <Th key={column}>{column}</Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, pathOf]) => (
            <tr key={label}>
              <Td className="whitespace-nowrap">{label}</Td>
              {columns.map((column, at) => (
                <Td key={column} className="min-w-15 px-1! py-1! align-top last:pr-3!">
                  {pathOf(at) && (
                    <NumberField name={`${name}.${pathOf(at)}`} label={`${label}, ${column.toLowerCase()}`} />
                  )}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** The paper's Tables 1 and 2. They open by themselves when one of their cells is refused. */
export function AmountsFields(): ReactNode {
  const { getFieldState, formState } = useFormContext();
  const [asked, setAsked] = useState(false);
  const refused = ["realistic", "levels"].some((part) => getFieldState(`design.${part}`, formState).invalid);
  if (refused && !asked) setAsked(true);
  const titleId = useId();
  return (
    <div role="group" aria-labelledby={titleId} className="flex flex-col gap-4 border-b pt-2 pb-6">
      <div className="flex items-start justify-between gap-4">
        <div>
          <h2 id={titleId} className="text-[15px] font-semibold">
            Perturbations
          </h2>
          <p className="mt-1 text-[13px]/5 text-slate-600">
            The amounts start as those of Grosz, Engelsma, Paulter and Jain (2020).
          </p>
        </div>
        <Button size="small" aria-expanded={asked} onClick={() => setAsked(!asked)}>
          {asked ? "Hide the amounts" : "Edit the amounts"}
        </Button>
      </div>
      <div hidden={!asked} className="flex flex-col gap-4">
        <AmountsTable
          part="realistic"
          title="Realistic amounts (Table 1)"
          columns={["Mean", "Standard deviation"]}
          rows={REALISTIC}
        />
        <AmountsTable part="levels" title="Rising levels (Table 2)" columns={LEVEL_NAMES} rows={LEVELS} />
      </div>
      <PerturbationPreview levels={LEVEL_NAMES} />
    </div>
  );
}
