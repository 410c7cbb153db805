import { compareText, type Probe, probeKey, type Reference, referenceKey } from "@/lib/formats/comparison";
import { InputError } from "@/lib/formats/input-error";
import { LIMITS } from "@/lib/formats/limits";
import { formatCount } from "@/lib/formats/numbers";
import { sum } from "@/lib/stats/rate";
import { refuseCopies } from "./refuse-copies";
import { refuseOverlap } from "./refuse-overlap";
import type { ScoreTable } from "./table";

/** An attempt in the joint numbering. Attempts of one transaction, instance and person lie next to each other. */
export interface IndexedProbe extends Probe {
  instanceCode: number;
  rows: number;
}

export interface IndexedInstance extends Reference {
  person: number;
  isReference: boolean;
}

/** One numbering for several tables. It is sorted, so nothing computed from it depends on the order of rows or files. */
export interface ScoreIndex {
  people: string[];
  /** Of probes and references alike. */
  instances: IndexedInstance[];
  probes: IndexedProbe[];
  identified: boolean;
  values: ScoreTable["values"];
  rows: number;
  tables: { table: ScoreTable; probeCodes: Int32Array; referenceCodes: Int32Array }[];
}

/** Whether rows that name this probe are one attempt. Otherwise each is a transaction of its own. */
export function hasIdentity({ transaction, sampleId }: Probe): boolean {
  return transaction !== "" || sampleId !== "";
}

/** A transaction id names an attempt. Without one, a sample is a transaction of one attempt. */
export function bySample(probe: Probe): Probe {
  return probe.transaction ? { ...probe, sampleId: "" } : probe;
}

/** Says which attempt and instance a file means, so that two names for one thing become one. */
export interface Naming {
  probe: (probe: Probe) => Probe;
  reference: (reference: Reference) => Reference;
}

export function indexTables(
  tables: ScoreTable[],
  naming: Naming = { probe: bySample, reference: (own) => own },
): ScoreIndex {
  refuseMixture(tables, (table) => table.identified, "names its subjects");
  refuseMixture(tables, (table) => table.values === "score", "holds scores");
  refuseCopies(tables, hasIdentity);
  const rows = sum(tables.map((table) => table.rows));
  // Beyond twice this, the 32-bit positions of rows would overflow.
  if (rows > 2 * LIMITS.scoreRows)
    throw new InputError(`The score files have more than ${formatCount(2 * LIMITS.scoreRows)} comparisons together.`);
  const resolved = tables.map((table) => table.probes.map(naming.probe));
  const allProbes = resolved.flat();
  const references = tables.flatMap((table) => table.references.map(naming.reference));
  const people = numbered([...allProbes, ...references], ({ subject }) => subject);
  const instances = numbered([...allProbes, ...references], referenceKey);
  const probes = numbered(allProbes, probeKey);
  const referenceKeys = new Set(references.map(referenceKey));

  const index: ScoreIndex = {
    people: people.items.map(({ subject }) => subject),
    instances: instances.items.map((item) => ({
      subject: item.subject,
      instance: item.instance,
      person: people.codeOf(item),
      isReference: referenceKeys.has(referenceKey(item)),
    })),
    probes: probes.items.map((probe) => ({ ...probe, instanceCode: instances.codeOf(probe), rows: 0 })),
    identified: tables.every((table) => table.identified),
    values: tables[0]?.values ?? "score",
    rows,
    tables: tables.map((table, at) => ({
      table,
      probeCodes: Int32Array.from(resolved[at]!, probes.codeOf),
      referenceCodes: Int32Array.from(table.references.map(naming.reference), instances.codeOf),
    })),
  };
  for (const { table, probeCodes } of index.tables) {
    probeCodes.forEach((code, own) => (index.probes[code]!.rows += table.rowsOfProbe[own]!));
  }
  if (tables.length > 1)
    refuseOverlap(
      index,
      index.probes.map((probe) => !hasIdentity(probe)),
    );
  return index;
}

function refuseMixture(tables: ScoreTable[], does: (table: ScoreTable) => boolean, what: string): void {
  const [one, other] = [tables.find(does), tables.find((table) => !does(table))];
  if (one && other)
    throw new InputError(`${one.name} ${what} and ${other.name} does not, so they cannot be used together.`);
}

/** A key's parts are joined by a character below all that they hold, so sorting keys sorts by part. */
function numbered<Item>(all: Item[], keyOf: (item: Item) => string): { items: Item[]; codeOf: (item: Item) => number } {
  const sorted = [...new Map(all.map((item) => [keyOf(item), item]))].sort(([a], [b]) => compareText(a, b));
  const codes = new Map(sorted.map(([key], code) => [key, code]));
  return { items: sorted.map(([, item]) => item), codeOf: (item) => codes.get(keyOf(item))! };
}
