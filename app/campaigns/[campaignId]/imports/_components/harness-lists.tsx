import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";

const GAPS = ["missing-comparisons", "missing-mated-scores", "online-offline-mismatch"];

export async function HarnessLists({ campaignId }: { campaignId: string }): Promise<ReactNode> {
  const { evaluation } = await read(getEvaluation, { campaignId });
  const hasLog = Boolean(evaluation?.rows.log.used);
  const mayLack = evaluation?.findings.some(({ code }) => GAPS.includes(code));
  const download = (list: string, label: string): ReactNode => (
    <ButtonLink download href={`/api/campaigns/${campaignId}/comparisons?list=${list}`} icon={Download}>
      {label}
    </ButtonLink>
  );
  return (
    <Card
      title="For the vendor’s harness"
      actions={
        <>
          {hasLog && download("all", "Comparisons to run")}
          {mayLack && download("missing", "Those still missing")}
        </>
      }
    >
      <p>
        {hasLog || mayLack
          ? "A list has a row for each comparison, with its codes and sample ids. With its score column filled in, it can be imported as it is."
          : "Once there is a device log, the list of comparisons to run can be downloaded here."}
      </p>
    </Card>
  );
}
