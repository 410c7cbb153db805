import type { ReactNode } from "react";
import { memberHref } from "@/app/_components/people/labels";
import { EditPerson, ErasePerson } from "@/app/_components/people/person-dialogs";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { listPeople } from "@/lib/services/people/list-people";

interface IdentityCardProps {
  campaignId: string;
  entry: CrewView;
  mayManage: boolean;
}

export async function IdentityCard({
  campaignId,
  entry: { member, person, erased },
  mayManage,
}: IdentityCardProps): Promise<ReactNode> {
  const inPool = mayManage && person && (await read(listPeople, {})).find(({ id }) => id === person.id);
  const actions = (
    <div className="-mt-1 flex">
      {inPool && <EditPerson person={inPool} />}
      {inPool && <ErasePerson person={inPool} />}
      <ButtonLink href={memberHref(campaignId, member.subject, "/identify")} variant="ghost" size="small">
        {person ? "Relink" : "Link to a person"}
      </ButtonLink>
    </div>
  );
  return (
    <Card title="Identity" description="Hidden from certifiers" actions={mayManage && !erased && actions}>
      {person ? (
        <DefinitionList
          items={[
            ["Name", person.name || "–"],
            ["Email", person.email || "–"],
            ["Phone", person.phone || "–"],
          ]}
        />
      ) : (
        <p className="text-slate-600">{erased ? "It has been erased." : "They are known only by their code."}</p>
      )}
    </Card>
  );
}
