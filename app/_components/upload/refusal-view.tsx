import type { ReactNode } from "react";
import type { Problem, Question, Refusal } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { Table, Td, Th } from "../table/table";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";

interface RefusalViewProps {
  refusal: Refusal;
  onAnswer?: (value: Question["choices"][number]["value"]) => void;
  dismiss?: ReactNode;
  consequence?: string;
}

/** Why a file was not taken, or the question that has to be answered before it can be. */
export function RefusalView({
  refusal: { message, problems, unlisted, question },
  onAnswer,
  dismiss,
  consequence = "The campaign is unchanged.",
}: RefusalViewProps): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      {question ? (
        <Alert title={message} action={dismiss}>
          <div className="mt-3 mb-1 flex flex-wrap gap-2">
            {question.choices.map(({ value, label }) => (
              <Button key={value} onClick={() => onAnswer?.(value)}>
                {label}
              </Button>
            ))}
          </div>
        </Alert>
      ) : (
        <Alert tone="bad" title={message} action={dismiss}>
          {consequence} {problems.length > 0 && "Correct the file and choose it again."}
        </Alert>
      )}
      {problems.length > 0 && <Problems problems={problems} unlisted={unlisted} />}
    </div>
  );
}

function Problems({ problems, unlisted }: { problems: Problem[]; unlisted: number }): ReactNode {
  return (
    <div className="overflow-hidden rounded-lg border [&_th]:sticky [&_th]:top-0 [&_th]:border-t-0 [&>div]:max-h-96">
      <Table label="Problems">
        <thead>
          <tr>
            <Th>File</Th>
            <Th numeric>Line</Th>
            <Th>Column</Th>
            <Th>Value</Th>
            <Th>Cause</Th>
          </tr>
        </thead>
        <tbody>
          {problems.map(({ file, line, column, value, cause }, index) => (
            <tr key={index}>
              <Td>{file}</Td>
              <Td numeric>{line ?? "–"}</Td>
              <Td>{column ?? "–"}</Td>
              <Td className="max-w-64 font-mono text-xs wrap-anywhere">{value || "–"}</Td>
              <Td>{cause}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
      {unlisted > 0 && <p className="border-t px-5 py-2.5 text-slate-600">and {formatCount(unlisted)} more</p>}
    </div>
  );
}
