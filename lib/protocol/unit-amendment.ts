import { differenceWith, isEqual } from "es-toolkit";
import type { Amendment, DeviceUnit } from "./campaign";

export function describeEvent({ date, kind, note }: DeviceUnit["events"][number]): string {
  return `${date} ${kind}${note && `: ${note}`}`;
}

/** Adding to a unit's record amends nothing. Rewriting or removing it does, because that could hide a wrong build. */
export function amendedUnit(before: DeviceUnit, after: DeviceUnit | null): Amendment["changes"] {
  const field = `Device unit ${before.serial}`;
  if (!after) return [{ field, from: before.build ? `build ${before.build}` : "listed", to: "removed" }];
  const lost = differenceWith(before.events, after.events, isEqual).map(describeEvent);
  const gained = differenceWith(after.events, before.events, isEqual).map(describeEvent);
  return [
    { field: `${field}: serial number`, from: before.serial, to: after.serial },
    { field: `${field}: build`, from: before.build, to: after.build || "not set" },
    { field: `${field}: events`, from: lost.join("; "), to: gained.join("; ") || "removed" },
  ].filter(({ from, to }) => from !== "" && from !== to);
}
