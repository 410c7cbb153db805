import { sortBy } from "es-toolkit";
import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { RecordHistory } from "@/app/_components/history/record-history";
import { ReasonField } from "@/app/_components/plan/reason-field";
import { ActionsTd, ActionsTh, Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { describeEvent } from "@/lib/protocol/unit-amendment";
import type { Campaign } from "@/lib/services/campaigns/records";
import type { StoredUnit } from "@/lib/services/devices/records";
import { UnitFields } from "./unit-fields";

interface UnitsCardProps {
  campaign: Campaign;
  units: StoredUnit[];
  mayEdit: boolean;
}

export function UnitsCard({ campaign, units, mayEdit }: UnitsCardProps): ReactNode {
  const { firmware } = campaign.plan.toe;
  return (
    <Card
      flush
      title="Device units"
      description={
        units.length > 0
          ? "The phones used in the test, and what happened to each."
          : "None yet. List each phone used in the test by its serial number."
      }
      actions={
        mayEdit && (
          <FormDialog
            trigger={{ label: "Add unit" }}
            title="Add a device unit"
            description="Its build stands for any log rows that name none."
            wide
            service="addDeviceUnit"
            defaultValues={{ campaignId: campaign.id, unit: { events: [] } }}
          >
            <UnitFields timeZone={campaign.plan.timeZone} />
          </FormDialog>
        )
      }
    >
      {units.length > 0 && (
        <Table label="Units by serial">
          <thead>
            <tr>
              <Th>Serial number</Th>
              <Th>Build</Th>
              <Th>Events</Th>
              <ActionsTh />
            </tr>
          </thead>
          <tbody className="align-top">
            {units.map((unit) => (
              <tr key={unit.id} className="bg-white">
                <Td className="font-medium">{unit.serial}</Td>
                <Td>
                  {unit.build || <span className="text-slate-600">The ToE’s</span>}{" "}
                  {unit.build && firmware && unit.build !== firmware && <Badge tone="warning">Not the ToE’s</Badge>}
                </Td>
                <Td className="wrap-anywhere">
                  {sortBy(unit.events, ["date"]).map((event, at) => (
                    <p key={at}>{describeEvent(event)}</p>
                  ))}
                  {unit.events.length === 0 && "–"}
                </Td>
                <ActionsTd>
                  <RecordHistory compact campaignId={campaign.id} type="device-unit" id={unit.id} name={unit.serial} />
                  {mayEdit && <UnitActions campaign={campaign} unit={unit} />}
                </ActionsTd>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

function UnitActions({ campaign, unit }: { campaign: Campaign; unit: StoredUnit }): ReactNode {
  const { id: unitId, campaignId, version, ...record } = unit;
  const reason = <ReasonField frozen={campaign.frozenAt !== null} />;
  return (
    <>
      <FormDialog
        trigger={rowTrigger("Update", unit.serial)}
        title={`Update ${unit.serial}`}
        description="Adding an event is never an amendment."
        wide
        service="updateDeviceUnit"
        defaultValues={{ campaignId, unitId, version, unit: record }}
      >
        <UnitFields timeZone={campaign.plan.timeZone} />
        {reason}
      </FormDialog>
      <FormDialog
        trigger={rowTrigger("Remove", unit.serial)}
        title={`Remove ${unit.serial}?`}
        description="This is for a unit that was listed by mistake. If it was used, record its retirement instead."
        service="removeDeviceUnit"
        defaultValues={{ campaignId, unitId, version }}
      >
        {reason}
      </FormDialog>
    </>
  );
}
