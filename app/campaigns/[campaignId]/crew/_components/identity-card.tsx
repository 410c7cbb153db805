import type { ReactNode } from "react";
import { memberHref } from "@/app/_components/people/labels";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import type { CrewView } from "@/lib/services/crew/list-crew";

interface IdentityCardProps {
  campaignId: string;
  entry: CrewView;
  mayManage: boolean;
}

export function IdentityCard({
  campaignId,
  entry: { member, person, erased },
  mayManage,
}: IdentityCardProps): ReactNode {
  // The search is by code, because a name in an address would reach a proxy's log.
  const inPool = `/people?${new URLSearchParams({ "people.q": `${member.subject} in` })}`;
  const actions = (
    <div className="flex">
      {person && (
        <ButtonLink href={inPool} variant="ghost" size="small">
          Edit or erase
        </ButtonLink>
      )}
      <ButtonLink href={memberHref(campaignId, member.subject, "/identify")} variant="ghost" size="small">
        {person ? "Link to another" : "Link to a person"}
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
