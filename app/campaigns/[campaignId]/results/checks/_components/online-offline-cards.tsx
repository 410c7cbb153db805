import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Plan } from "@/lib/protocol/plan";
import { onlineOfflineMismatch } from "@/lib/protocol/rules/online-offline-mismatch";
import { describeTolerance, onlineOfflineBlocks } from "@/lib/report/sections/online-offline";
import { SectionCard } from "../../../_components/section-card";
import { FindingRows } from "../../../findings/_components/finding-rows";
import { shownRowsOf } from "../../../findings/_components/shown-rows";

const TITLE = "Online beside offline";

export function OnlineOfflineCards({
  campaignId,
  plan,
  evaluation,
}: {
  campaignId: string;
  plan: Plan;
  evaluation: Evaluation;
}): ReactNode {
  const { mismatches, findings } = evaluation;
  if (!mismatches?.trials) {
    const toImports = (
      <ButtonLink href={`/campaigns/${campaignId}/imports`} size="small">
        Open the imports
      </ButtonLink>
    );
    return (
      <Card title={TITLE} actions={toImports}>
        <p className="text-slate-600">
          There is nothing to compare. It takes a device log, and offline scores that share its transaction or sample
          ids.
        </p>
      </Card>
    );
  }
  const finding = findings.find(({ code }) => code === onlineOfflineMismatch.code);
  const attempts = plural(mismatches.trials, "attempt");
  return (
    <>
      <Alert
        tone={finding ? "warning" : "good"}
        title={`The device and the offline scores ${finding ? `disagree on ${formatCount(mismatches.errors)} of` : "agree on all"} ${attempts}.`}
      >
        {describeTolerance({ plan, evaluation })}
      </Alert>
      <SectionCard section={{ title: TITLE, blocks: onlineOfflineBlocks({ plan, evaluation }) }} />
      {finding && (
        <Card
          flush
          title="Mismatches"
          description={`${finding.moreRows > 0 ? `The first ${finding.rows.length}. ` : ""}Each subject links to that transaction in the log.`}
        >
          <FindingRows
            code="mismatches"
            title="Mismatches"
            rows={shownRowsOf(campaignId, finding, plan.timeZone, true)}
          />
        </Card>
      )}
    </>
  );
}
