import { minBy } from "es-toolkit";
import { refuseFile } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { RECORD_MARK } from "./record-fields";
import { Fields, type Layout, LAYOUTS, SLACK } from "./record-layouts";
import { notRead } from "./other-formats";
import type { View } from "./view";

interface Walk {
  layout: Layout;
  stated: number;
  views?: View[] | null;
  fault?: string;
}

function walk(bytes: Buffer, layout: Layout): Walk {
  const fields = new Fields(bytes);
  let stated = 0;
  try {
    stated = layout.statedLength(fields);
    const views = layout.views(fields);
    // The stated length may take in padding.
    const padded = stated > fields.at && stated <= bytes.length && !bytes.subarray(fields.at, stated).some(Boolean);
    if (padded || Math.abs(stated - fields.at) <= SLACK) {
      if (!bytes.includes(RECORD_MARK, fields.at)) return { layout, stated, views };
      return { layout, stated, fault: "another record follows it, and each needs a file of its own" };
    }
    return { layout, stated, fault: `it states ${plural(stated, "byte")}, and its views end after ${fields.at}` };
  } catch (error) {
    if (error instanceof RangeError) return { layout, stated, fault: error.message };
    throw error;
  }
}

/** ISO and ANSI records begin alike, so a record is taken for the layout whose walk ends where the record says. */
export function readRecord(bytes: Buffer, name: string): View[] {
  const version = bytes.toString("latin1", 4, 7);
  const walks = LAYOUTS.filter(({ versions }) => versions.includes(version)).map((layout) => walk(bytes, layout));
  const best = walks.find(({ fault }) => !fault) ?? minBy(walks, ({ stated }) => Math.abs(stated - bytes.length));
  if (!best) throw notRead(name, `a minutiae record of version ${JSON.stringify(version)}`);
  if (best.fault) throw refuseFile({ name }, `it begins as a minutiae record, but ${best.fault}`);
  if (!best.views) throw notRead(name, `a record in ${best.layout.name}`);
  if (best.views.length === 0) throw refuseFile({ name }, "the record holds no view of a finger");
  return best.views;
}
