import { memberHref, STATUS_LABELS, worded } from "@/app/_components/people/labels";
import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import { Link } from "@/app/_components/ui/link";
import { type Attribute, ATTRIBUTE_LABELS, isNumeric } from "@/lib/protocol/attributes";
import { displayName } from "@/lib/protocol/person";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { stillToRecord } from "./readiness";
import { StatusBadge } from "./status-badge";

const NAME: Column<CrewView> = {
  id: "name",
  header: "Name",
  value: ({ person, erased }) => (person ? displayName(person) : erased ? "(erased)" : null),
};

function columnsOf(campaignId: string, attributes: Attribute[], named: boolean): Column<CrewView>[] {
  return [
    {
      id: "subject",
      header: "Code",
      facet: true,
      value: ({ member }) => member.subject,
      cell: ({ member: { subject } }) => (
        <Link href={memberHref(campaignId, subject)} className="link whitespace-nowrap">
          {subject}
        </Link>
      ),
    },
    ...(named ? [NAME] : []),
    {
      id: "status",
      header: "Status",
      facet: true,
      value: ({ member }) => STATUS_LABELS[member.status],
      cell: ({ member }) => <StatusBadge status={member.status} />,
    },
    { id: "tested", header: "Tested", facet: true, value: ({ tested }) => worded(tested) },
    {
      id: "lacks",
      header: "To record",
      facet: true,
      value: ({ member }) => worded(stillToRecord(member).join(", ")),
    },
    ...attributes.map((attribute): Column<CrewView> => ({
      id: attribute,
      header: ATTRIBUTE_LABELS[attribute],
      numeric: isNumeric(attribute),
      facet: attribute === "gender",
      value: ({ member }) => worded(member[attribute]),
    })),
  ];
}

export function crewTable(...shape: Parameters<typeof columnsOf>): TableSpec<CrewView> {
  return { id: "crew", columns: columnsOf(...shape), defaultSort: "subject" };
}
