import { read } from "@/app/_components/services/read";
import { listDeviceUnits } from "@/lib/services/devices/list-device-units";
import { getLabSettings } from "@/lib/services/lab/get-lab-settings";
import { listMembers } from "@/lib/services/members/list-members";
import type { Groundwork } from "./preparation";

export async function readGroundwork(campaignId: string): Promise<Omit<Groundwork, "plan" | "evaluation">> {
  const [units, members, { lab, allowSelfApproval: selfApproval }] = await Promise.all([
    read(listDeviceUnits, { campaignId }),
    read(listMembers, { campaignId }),
    read(getLabSettings, {}),
  ]);
  const roles = members.filter(({ active }) => active).map(({ role }) => role);
  return { units: units.length, roles, labIsNamed: lab.name !== "" && lab.address !== "", selfApproval };
}
