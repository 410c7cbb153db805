import clsx from "clsx";
import type { ReactNode } from "react";
import type { BlockOf } from "@/lib/report/contents";
import type { Column } from "@/lib/report/model";
import { CellText } from "./cell-text";

const COLUMN_CLASSES: Record<Column["kind"], string> = {
  text: "text-left",
  wide: "min-w-32 text-left wrap-anywhere",
  number: "text-right tabular-nums",
};

export function Caption({ number, caption }: { number: string; caption: string }): ReactNode {
  return (
    <>
      <span className="mr-1.5 font-semibold text-slate-900">{number}</span> {caption}
    </>
  );
}

export function ReportTable({ number, caption, columns, rows }: BlockOf<"table">): ReactNode {
  const classes = columns.map(({ kind }) => clsx("px-2.5 py-1.5", COLUMN_CLASSES[kind]));
  return (
    // Focusable, so that the keyboard can scroll it.
    <div role="group" aria-label={number} tabIndex={0} className="overflow-x-auto py-1">
      <table className="w-full text-[0.8125rem]/5">
        <caption className="pb-2 text-left text-xs/5 text-slate-600">
          <Caption number={number} caption={caption} />
        </caption>
        <thead>
          <tr className="border-b border-slate-400 bg-slate-100 align-bottom">
            {columns.map(({ title }, at) => (
              <th key={at} scope="col" className={clsx(classes[at], "font-semibold")}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line} className="border-b align-top">
              {row.map((cell, at) => (
                <td key={at} className={classes[at]}>
                  <CellText cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
