import { basename, resolve } from "node:path";
import { partition } from "es-toolkit";
import { groupInto } from "@/lib/formats/group-into";
import { refuseFile } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { readViews } from "@/lib/whitebox/formats/read-template";
import { atStandardResolution } from "@/lib/whitebox/formats/rescale";
import type { Template } from "@/lib/whitebox/template";
import { byName, type FingerName, fingerNames } from "./finger-names";
import type { Prints } from "./prints";
import { filesIn, isClutter } from "./template-files";

const CM_AN_INCH = 2.54;

/** 250 to 1,200 dpi. Some writers put 0, or 500 as if the unit were the inch. */
const BELIEVED_RESOLUTION = { least: 98, most: 473 };

const SKIPPED_LISTED = 5;

export interface OwnPrintsOptions {
  /** What to call the folder or ZIP, in place of the end of its path. */
  name?: string;
  namePattern?: string;
  /** In place of the resolution that the templates state. */
  dpi?: number;
}

export interface Impression extends FingerName {
  /** Its file, and its view if that has several. */
  name: string;
  template: Template;
}

export interface OwnPrints extends Prints {
  /** Finger by finger. */
  impressions: Impression[];
  /** What the user should know of how they were read. They name files. */
  notes: string[];
}

function at500Dpi(template: Template, name: string, dpi?: number): Template {
  if (dpi) return atStandardResolution({ ...template, resolution: { x: dpi / CM_AN_INCH, y: dpi / CM_AN_INCH } });
  const { least, most } = BELIEVED_RESOLUTION;
  const odd = Object.values(template.resolution).find((resolution) => resolution < least || resolution > most);
  if (odd === undefined) return atStandardResolution(template);
  throw refuseFile(
    { name },
    `it states ${odd} pixels a centimetre, where 500 dpi is 197. Give the true one with --dpi`,
  );
}

const fingerKey = ({ subject, instance }: FingerName): string => `${subject}\0${instance}`;

/** A lab's templates, from a folder or a ZIP, in the order of their names. Each view of a record is an impression. */
export async function ownPrints(path: string, options: OwnPrintsOptions = {}): Promise<OwnPrints> {
  const { name = basename(resolve(path)), namePattern, dpi } = options;
  const found = (await filesIn({ path, name })).sort((one, other) => byName(one.name, other.name));
  const [skipped, files] = partition(found, (file) => isClutter(file.name));
  const listed = skipped.slice(0, SKIPPED_LISTED).map((file) => file.name);
  const clutter = `${plural(skipped.length, "file")}: ${listed.join(", ")}${skipped.length > SKIPPED_LISTED ? ", …" : ""}`;
  if (files.length === 0)
    throw refuseFile({ name }, `it holds no minutiae templates${listed[0] ? `, only ${clutter}` : ""}`);

  const owners = fingerNames(
    files.map((file) => file.name),
    namePattern,
  );
  const views: (Impression & { position: number })[] = [];
  const withSeveralFingers = new Set<string>();
  for (const [at, file] of files.entries()) {
    const own = readViews(await file.read(), file.name);
    if (own.some(({ position }) => position !== own[0]!.position)) withSeveralFingers.add(fingerKey(owners[at]!));
    for (const [view, { position, template }] of own.entries()) {
      const viewName = own.length > 1 ? `${file.name} view ${view + 1}` : file.name;
      views.push({ ...owners[at]!, name: viewName, position, template: at500Dpi(template, file.name, dpi) });
    }
  }
  // A name that covers several fingers is a person's, and the records tell that person's fingers apart.
  const impressions = views.map(({ position, ...view }) =>
    withSeveralFingers.has(fingerKey(view))
      ? { ...view, instance: `${view.instance} finger ${position}`.trim() }
      : view,
  );
  const fingers = [...groupInto(impressions, fingerKey).values()];

  return {
    name,
    synthetic: false,
    fingers: fingers.length,
    impressionsOf: (finger) => fingers[finger]!.map(({ template }) => template),
    impressions: fingers.flat(),
    notes: [
      ...(skipped.length > 0 ? [`Not taken for templates, ${clutter}`] : []),
      ...(fingers.length === impressions.length
        ? ["No finger has two impressions. Names such as 101_1.iso and 101_2.iso, or a name pattern, say which do."]
        : []),
    ],
  };
}
