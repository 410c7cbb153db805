import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { OverrideField } from "@/app/_components/form/override-field";
import { memberHref } from "@/app/_components/people/labels";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Composition } from "@/lib/services/crew/get-composition";
import { nameOfGroup } from "./needs-card";

export function ReservesCard({
  campaignId,
  mayManage,
  reserves,
  suggestions,
}: Composition & { campaignId: string; mayManage: boolean }): ReactNode {
  const all = (
    <Link href={`/campaigns/${campaignId}/crew?crew.status=Reserve`} className="link underline">
      {plural(reserves, "reserve")}
    </Link>
  );
  const call = (label: string, chosen: Composition["suggestions"]): ReactNode => (
    <FormDialog
      trigger={{ label, size: "small" }}
      title={`Call up ${chosen.length === 1 ? chosen[0]!.subject : plural(chosen.length, "reserve")}?`}
      description="They become active, and count towards the planned size."
      service="setCrewStatus"
      defaultValues={{
        campaignId,
        members: chosen.map(({ id, version }) => ({ id, version })),
        status: "active",
        reason: "Called up from the reserves",
      }}
    >
      <OverrideField name="despiteQuotas" label="Go on all the same" />
    </FormDialog>
  );
  return (
    <Card
      flush
      title="Reserves to call"
      description={
        <>
          {suggestions.length > 0 ? formatCount(suggestions.length) : "None"} of the {all} would fill an open place.
        </>
      }
      actions={mayManage && suggestions.length > 1 && call("Call up all", suggestions)}
    >
      {suggestions.length > 0 && (
        <Table label="Reserves to call">
          <thead>
            <tr>
              <Th>Code</Th>
              <Th colSpan={2}>Fills</Th>
            </tr>
          </thead>
          <tbody>
            {suggestions.map((suggestion) => (
              <tr key={suggestion.id}>
                <Td>
                  <Link href={memberHref(campaignId, suggestion.subject)} className="link">
                    {suggestion.subject}
                  </Link>
                </Td>
                <Td>{suggestion.fills.map(nameOfGroup).join(", ") || "Any place"}</Td>
                <Td numeric>{mayManage && <div className="-my-1.5">{call("Call up", [suggestion])}</div>}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
