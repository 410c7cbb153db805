import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { ReasonDialog } from "@/app/_components/form/form-dialog";
import { RecordHistory } from "@/app/_components/history/record-history";
import { memberHref, worded } from "@/app/_components/people/labels";
import { viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import { TWO_CODES } from "@/lib/protocol/likely-duplicates";
import { CrewActions } from "../_components/crew-dialogs";
import { formContextOf } from "../_components/form-context";
import { IdentityCard } from "../_components/identity-card";
import { PREPARATION_LABELS, stillToRecord } from "../_components/readiness";
import { StatusBadge } from "../_components/status-badge";
import { type MemberPageProps, readMember } from "./read-member";

type Items = [string, ReactNode][];

const NOT_RECORDED = <span className="text-slate-500">Not recorded</span>;

export default async function MemberPage(props: MemberPageProps): Promise<ReactNode> {
  const { campaignId, plan, entry } = await readMember(props);
  const { id, version, member, statusReason, tested, inEvidence, resembles } = entry;
  const { role } = await viewer();
  const mayManage = can({ role }, "campaign.manage-crew");
  const { needed, instances } = formContextOf(plan, [], member);
  const lacking = stillToRecord(member);

  const given = member.instances.length > 0 ? member.instances : plan.instances;
  const details: Items = needed.map((each) => [ATTRIBUTE_LABELS[each], worded(member[each]) ?? NOT_RECORDED]);
  if (instances.length > 0) details.push(["Instances", given.join(", ") || NOT_RECORDED]);
  const participation: Items = [
    ["Status", <StatusBadge key="status" status={member.status} />],
    ["Tested", worded(tested)],
  ];
  if (statusReason) participation.splice(1, 0, ["Reason", statusReason]);
  const preparation: Items = Object.entries(PREPARATION_LABELS).map(([field, label]) => {
    const value = member[field as keyof typeof PREPARATION_LABELS];
    return [label, (typeof value === "boolean" ? worded(value) : value) || NOT_RECORDED];
  });
  const remove = (
    <ReasonDialog
      trigger={{ label: "Remove", variant: "ghost", size: "small" }}
      title={`Remove ${member.subject} from the roster?`}
      description="This is for someone who was added by mistake. They stay in the pool."
      service="removeCrewMember"
      defaultValues={{ campaignId, memberId: id, version }}
      redirectTo={`/campaigns/${campaignId}/crew`}
    />
  );

  return (
    <PageFrame
      title={member.subject}
      actions={
        <>
          <RecordHistory campaignId={campaignId} type="crew-member" id={id} name={member.subject} />
          <CrewActions campaignId={campaignId} chosen={[entry]} role={role} />
          {mayManage && (
            <ButtonLink href={memberHref(campaignId, member.subject, "/edit")} variant="primary" icon={Pencil}>
              Edit
            </ButtonLink>
          )}
        </>
      }
    >
      {lacking.length > 0 && <Alert title={`Still to record: ${lacking.join(", ")}.`} />}
      {resembles.map(({ subject, likenesses }) => (
        <Alert
          key={subject}
          tone="warning"
          title={`This may be the same person as ${subject} (${likenesses.join(", ")}).`}
        >
          {TWO_CODES}
        </Alert>
      ))}
      <div className="grid gap-5 md:grid-cols-2">
        {can({ role }, "campaign.read-identities") && (
          <IdentityCard campaignId={campaignId} entry={entry} mayManage={mayManage} />
        )}
        <Card
          title="In this campaign"
          description={inEvidence && "The log or the scores name this code, so it stays on the roster."}
          actions={mayManage && !inEvidence && remove}
        >
          <DefinitionList items={participation} />
        </Card>
        <Card title="Details">
          <DefinitionList items={details} />
        </Card>
        <Card title="Consent and briefing">
          <DefinitionList items={preparation} />
        </Card>
      </div>
    </PageFrame>
  );
}
