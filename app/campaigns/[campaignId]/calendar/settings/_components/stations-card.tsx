import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { read } from "@/app/_components/services/read";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { can } from "@/lib/platform/permissions";
import { isRetired } from "@/lib/protocol/scheduling/units";
import type { StationView } from "@/lib/services/calendar/records";
import { listDeviceUnits } from "@/lib/services/devices/list-device-units";
import { listMembers } from "@/lib/services/members/list-members";

export async function StationsCard({
  campaignId,
  stations,
}: {
  campaignId: string;
  stations: StationView[];
}): Promise<ReactNode> {
  const units = (await read(listDeviceUnits, { campaignId }))
    .filter((unit) => !isRetired(unit))
    .map(({ id, serial }) => ({ value: id, label: serial }));
  const evaluators = (await read(listMembers, { campaignId }))
    .filter((member) => member.active && can(member, "campaign.run-sessions"))
    .map(({ id, name }) => ({ value: id, label: name }));
  const offered = (choices: typeof units, id: string | null): string | null =>
    choices.some(({ value }) => value === id) ? id : null;
  const unitHint = (
    <>
      Units are listed under the{" "}
      <Link href={`/campaigns/${campaignId}/toe`} className="link underline">
        Target of Evaluation
      </Link>
      .
    </>
  );
  const equipment = (
    <>
      <SelectField name="unitId" label="Device unit" blank="None yet" choices={units} hint={unitHint} />
      <SelectField name="evaluatorId" label="Evaluator" optional choices={evaluators} />
    </>
  );

  return (
    <Card
      flush
      title="Stations"
      description={
        <>
          {stations.length === 0 && "None yet. "}A station is a place where one person is tested at a time, on a device
          unit. {units.length === 0 && unitHint}
        </>
      }
      actions={
        <FormDialog
          trigger={{ label: "Add station", variant: stations.length === 0 ? "primary" : "secondary" }}
          title="Add a station"
          description="Campaigns that use the same name share the station, and cannot book it at the same time."
          service="addStation"
          defaultValues={{ campaignId }}
        >
          <TextField name="name" label="Name" />
          {equipment}
        </FormDialog>
      }
    >
      {stations.length > 0 && (
        <Table label="Stations by name">
          <thead>
            <tr>
              <Th>Name</Th>
              <Th>Device unit</Th>
              <Th>Evaluator</Th>
              <Th>
                <span className="sr-only">Actions</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {stations.map(({ id: stationId, version, name, serial, evaluator, ...station }) => {
              const unitId = offered(units, station.unitId);
              return (
                <tr key={stationId}>
                  <Td className="font-medium">{name}</Td>
                  <Td>
                    {serial} {!unitId && <Badge tone="warning">{serial ? "Retired" : "None"}</Badge>}
                  </Td>
                  <Td>{evaluator ?? "–"}</Td>
                  <Td>
                    <div className="-my-1.5 flex justify-end gap-1">
                      <FormDialog
                        trigger={rowTrigger("Update", name)}
                        title={`Update ${name}`}
                        description="Its coming sessions take the new unit, unless units hold people’s references."
                        service="updateStation"
                        defaultValues={{
                          campaignId,
                          stationId,
                          version,
                          unitId,
                          evaluatorId: offered(evaluators, station.evaluatorId),
                        }}
                      >
                        {equipment}
                      </FormDialog>
                      <FormDialog
                        trigger={rowTrigger("Remove", name)}
                        title={`Remove ${name}?`}
                        description="Its sessions stay, and the calendar offers to rebook the coming ones."
                        service="removeStation"
                        defaultValues={{ campaignId, stationId, version }}
                      />
                    </div>
                  </Td>
                </tr>
              );
            })}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
