import clsx from "clsx";
import type { ReactNode } from "react";
import { CellText } from "@/app/_components/report/cell-text";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import type { Block, Section } from "@/lib/report/model";

function BlockView({ block }: { block: Block }): ReactNode {
  if (block.kind === "paragraph") return <p className="px-5 pb-5 text-slate-600">{block.text}</p>;
  if (block.kind === "facts")
    return (
      <div className="px-5 pb-5">
        <DefinitionList items={block.facts.map(({ label, value }) => [label, value])} />
      </div>
    );
  if (block.kind !== "table") return null;
  const { caption, columns, rows } = block;
  return (
    <div className="not-last:mb-5 not-last:border-b">
      <p className="px-5 pb-2 text-[13px]/5 text-slate-600">{caption}</p>
      <Table label={caption}>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <Th key={title} numeric={kind === "number"}>
                {title}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row} className="align-top tabular-nums">
              {columns.map(({ kind }, at) => (
                <Td key={at} numeric={kind === "number"} className={clsx(kind === "wide" && "min-w-32 wrap-anywhere")}>
                  <CellText cell={cells[at]!} />
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** The text and tables of a section of the report, so that the page and the PDF say the same. */
export function SectionCard({ section: { title, blocks } }: { section: Section }): ReactNode {
  if (blocks.length === 0) return null;
  return (
    <Card flush title={title} className="col-span-full">
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </Card>
  );
}
