import type { ReactNode } from "react";
import type { Cell } from "@/lib/report/model";
import { WithHashes } from "./with-hashes";

export function CellText({ cell }: { cell: Cell }): ReactNode {
  if (typeof cell === "string") return cell;
  return (
    <>
      <p className="font-semibold">{cell.strong}</p>
      {cell.details?.map((line, at) => (
        <p key={at} className="text-[13px]/5 text-slate-600">
          <WithHashes text={line} />
        </p>
      ))}
    </>
  );
}
