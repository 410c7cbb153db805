import type { DeviceUnit } from "../campaign";

export function isRetired({ events }: Pick<DeviceUnit, "events">): boolean {
  return events.some(({ kind }) => kind === "retired");
}
