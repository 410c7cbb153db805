import { get, set } from "es-toolkit/compat";
import type { z } from "zod";
import * as services from "@/lib/services/registry";
import { candidates, hostile, isMarked } from "./hostile";

export type ServiceName = keyof typeof services;

/** In a path: each item of a list or value of a record, and each key of a record. */
const [EACH, KEY] = ["*", "(key)"];

interface Field {
  /** As "updatePlan.plan.market.*.group". */
  name: string;
  service: ServiceName;
  path: string[];
  schema: z.ZodType;
}

function strings(schema, path: string[]): [string[], z.ZodType][] {
  const { def } = schema._zod;
  if (def.type === "string") return [[path, schema]];
  if (def.shape) return Object.entries(def.shape).flatMap(([key, child]) => strings(child, [...path, key]));
  if (def.keyType) return [...strings(def.keyType, [...path, KEY]), ...strings(def.valueType, [...path, EACH])];
  if (def.element || def.items) return (def.items ?? [def.element]).flatMap((item) => strings(item, [...path, EACH]));
  if (def.type === "pipe") {
    const found = [def.in, def.out].flatMap((side) => strings(side, path));
    return found.some(([own]) => own === path) ? [[path, schema]] : found;
  }
  const inner = def.options ?? [def.innerType, def.left, def.right, def.getter?.()];
  return inner.filter(Boolean).flatMap((child) => strings(child, path));
}

/** Every place in every service's input that takes markup. Ids, dates and the like do not. */
export const FIELDS: Field[] = Object.entries(services).flatMap(([service, { declaration }]) =>
  strings(declaration.input, [])
    .filter(([, schema]) => candidates().some((text) => schema.safeParse(text).success))
    .map(([path, schema]) => ({ name: [service, ...path].join("."), service: service as ServiceName, path, schema })),
);

/** The places in `value` that a path stands for. A key is given as a place that ends in it. */
function places(value: unknown, [step, ...rest]: string[]): string[][] {
  if (step === undefined) return [[]];
  if (typeof value !== "object" || value === null) return [];
  const keys = step === EACH || step === KEY ? Object.keys(value) : [step];
  return keys.flatMap((key) => places(value[key], rest).map((place) => [key, ...place]));
}

/** Fills each text field that `input` leaves out, and names the fields that then hold hostile text. */
export function fill(service: ServiceName, input: object, isExempt: (name: string) => boolean): string[] {
  return FIELDS.filter((field) => field.service === service && !isExempt(field.name)).flatMap(
    ({ name, path, schema }) =>
      places(input, path).flatMap((place) => {
        const accepts = (text: string) =>
          schema.safeParse(text).success && (place.at(-1) !== "email" || /.@/.test(text));
        if (get(input, place) === undefined) set(input, place, hostile(name, accepts));
        return isMarked(String(path.at(-1) === KEY ? place.at(-1) : get(input, place))) ? name : [];
      }),
  );
}
