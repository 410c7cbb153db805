import { pickBy } from "es-toolkit";
import type { Unmapped } from "@/lib/formats/input-error";
import type { Mapping } from "@/lib/formats/mapping";
import type { TargetColumn } from "@/lib/formats/target-columns";

export interface MappingEditor {
  file: Unmapped;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

const isMapped = ({ columns = {} }: Mapping, target: string): boolean => Object.values(columns).includes(target);

export function mappedTargets(targets: TargetColumn[], mapping: Mapping): TargetColumn[] {
  return targets.filter(({ name }) => isMapped(mapping, name));
}

/** The needed columns that neither the file nor a constant gives. */
export function lackingColumns(targets: TargetColumn[], mapping: Mapping): TargetColumn[] {
  const isGiven = (name: string): boolean => isMapped(mapping, name) || Boolean(mapping.constants?.[name]);
  return targets.filter(({ name, required, instead = [] }) => required && ![name, ...instead].some(isGiven));
}

/** One of our columns comes from one of the file's, so whichever had it before lets go. */
export function assignColumn(mapping: Mapping, column: string, target: string | null): Mapping {
  const others = Object.entries(mapping.columns ?? {}).map(([name, old]) => [name, old === target ? null : old]);
  return { ...mapping, columns: { ...Object.fromEntries(others), [column]: target } };
}

/** Without blanks, and without what was said of columns that are no longer mapped. */
export function tidyMapping(mapping: Mapping): Mapping {
  const filled = <Value>(part: Record<string, Value> = {}, mapped = true): Record<string, Value> =>
    pickBy(part, (value, target) => Boolean(value) && isMapped(mapping, target) === mapped) as Record<string, Value>;
  const values = Object.entries(filled(mapping.values)).map(([target, words]) => [target, pickBy(words, Boolean)]);
  return {
    ...mapping,
    constants: filled(mapping.constants, false),
    values: Object.fromEntries(values),
    units: filled(mapping.units as Record<string, string>),
    patterns: filled(mapping.patterns),
  };
}
