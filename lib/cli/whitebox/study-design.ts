import { isPlainObject, mapValues, pickBy } from "es-toolkit";
import { checkedJson, parseJson } from "@/lib/formats/json-text";
import { readJsonText } from "@/lib/formats/read-json-text";
import { type Design, designSchema } from "@/lib/whitebox/study/design";
import { QUICK, SIZES } from "@/lib/whitebox/study/sizes";
import { print } from "../output";

export type Experiments = Record<"uncertainty" | "accuracy", boolean>;

export interface DesignFlags {
  size?: keyof typeof SIZES;
  design?: string;
  seed?: number;
  templates?: number;
  draws?: number;
  genuine?: number;
  impostor?: number;
  far?: number;
}

/** The file need hold only what it changes, down to one row of a table. */
async function readDesign(path: string): Promise<Design> {
  const given = mapValues(parseJson(path, await readJsonText({ path, name: path })), (value, key) => {
    const usual: unknown = QUICK[key as keyof Design];
    return isPlainObject(value) && isPlainObject(usual) ? { ...usual, ...value } : value;
  });
  return checkedJson(path, designSchema, { ...QUICK, ...given });
}

/** A single count wins over `--size`, and that over the file. */
export async function designOf(experiments: Experiments, flags: DesignFlags): Promise<Design> {
  const { size, seed, templates, draws, genuine, impostor, far } = flags;
  const base = flags.design ? await readDesign(flags.design) : QUICK;
  const { uncertainty, accuracy } = size ? SIZES[size] : base;
  const given = (counts: Record<string, number | undefined>): object => pickBy(counts, (count) => count !== undefined);
  return {
    ...base,
    seed: seed ?? base.seed,
    uncertainty: experiments.uncertainty && uncertainty ? { ...uncertainty, ...given({ templates, draws }) } : null,
    accuracy: experiments.accuracy && accuracy ? { ...accuracy, ...given({ genuine, impostor, far }) } : null,
  };
}

export function designCommand({ size = "quick" }: DesignFlags): void {
  print(SIZES[size], true, () => []);
}
