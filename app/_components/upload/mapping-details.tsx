import { union } from "es-toolkit";
import { type ReactNode, useId } from "react";
import { patternFault } from "@/lib/formats/name-pattern";
import { TARGET_COLUMNS, type TargetColumn } from "@/lib/formats/target-columns";
import { Select } from "../form/choice-fields";
import { Field } from "../form/field";
import { PanelPart } from "./file-panel";
import { mappedTargets, type MappingEditor } from "./mapping-rules";

const GRID = "grid gap-4 sm:grid-cols-2 lg:grid-cols-4";
const UNITS = { s: "Seconds", ms: "Milliseconds", us: "Microseconds", ns: "Nanoseconds" };
/** What a device or an SDK leaves out because it is the same throughout a file. */
const OFTEN_CONSTANT = ["kind", "device", "instance", "build", "reference_instance", "probe_instance"];

interface ChooserProps {
  label: string;
  blank: string;
  choices: [value: string, label: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Chooser({ label, blank, choices, value = "", onChange }: ChooserProps): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {[["", blank], ...choices].map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </Select>
    </Field>
  );
}

type TyperProps = Pick<ChooserProps, "label" | "value" | "onChange"> & { hint?: string; error?: string };

function Typer({ value = "", onChange, ...frame }: TyperProps): ReactNode {
  const id = useId();
  return (
    <Field id={id} {...frame}>
      <input
        id={id}
        aria-describedby={`${id}-notes`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="control"
      />
    </Field>
  );
}

const choicesOf = ({ values, suggestions = [] }: TargetColumn): ChooserProps["choices"] =>
  (values ?? suggestions).map((value) => [value, value]);

/** The file's own words, for each column that takes few values. */
export function ValueChoices({ file, mapping, onChange }: MappingEditor): ReactNode {
  return mappedTargets(TARGET_COLUMNS[file.kind], mapping).map((target) => {
    const { name, label } = target;
    const choices = choicesOf(target);
    const at = file.columns.findIndex((column) => mapping.columns?.[column] === name);
    const meanings = mapping.values?.[name] ?? {};
    const unknown = file.guess.columns?.[file.columns[at]!] === name ? (file.unknownValues[name] ?? []) : [];
    // A crew file's samples are masked.
    const sampled = file.kind === "crew" ? [] : file.samples.flatMap((row) => row[at] || []);
    const words = union(union(unknown, Object.keys(meanings)), sampled).filter(
      (word) => Object.hasOwn(meanings, word) || !choices.some(([value]) => value === word),
    );
    if (choices.length === 0 || words.length === 0) return null;
    return (
      <PanelPart key={name} title={`${label}: what the file’s words mean`}>
        <div className={GRID}>
          {words.map((word) => (
            <Chooser
              key={word}
              label={`“${word}” means`}
              blank={unknown.includes(word) ? "Not known: choose…" : "As it stands"}
              choices={choices}
              value={meanings[word]}
              onChange={(value) =>
                onChange({ ...mapping, values: { ...mapping.values, [name]: { ...meanings, [word]: value } } })
              }
            />
          ))}
        </div>
      </PanelPart>
    );
  });
}

/** Units, patterns, and values that the file has no column for. */
export function MappingDetails({ file, mapping, onChange }: MappingEditor): ReactNode {
  const targets = TARGET_COLUMNS[file.kind];
  const mapped = mappedTargets(targets, mapping);
  const bind = (part: "constants" | "units" | "patterns", name: string): Pick<TyperProps, "value" | "onChange"> => ({
    value: (mapping[part] as Record<string, string> | undefined)?.[name],
    onChange: (value) => onChange({ ...mapping, [part]: { ...mapping[part], [name]: value } }),
  });
  const ofColumns = mapped.flatMap(({ name, label, isTemplate }) => {
    if (isTemplate) {
      const { value, onChange } = bind("patterns", name);
      const notes = { hint: "As in {subject}_{instance}_{*}.iso", error: value && patternFault(value) };
      return <Typer key={name} label={`${label}: pattern`} {...{ value, onChange, ...notes }} />;
    }
    const chooser = { choices: Object.entries(UNITS), ...bind("units", name) };
    if (name === "timestamp")
      return <Chooser key={name} label="Start time, counted from 1970 in" blank="It is a date and time" {...chooser} />;
    return name === "duration_ms" ? <Chooser key={name} label="Duration in" blank="As usual (ms)" {...chooser} /> : [];
  });
  const constants = targets.filter((target) => OFTEN_CONSTANT.includes(target.name) && !mapped.includes(target));
  return (
    <>
      {ofColumns.length > 0 && (
        <PanelPart title="How values are written">
          <div className={GRID}>{ofColumns}</div>
        </PanelPart>
      )}
      {constants.length > 0 && (
        <PanelPart title="The same in every row" hint="For what the file has no column for.">
          <div className={GRID}>
            {constants.map((target) => {
              const field = { label: target.label, ...bind("constants", target.name) };
              const choices = choicesOf(target);
              return choices.length > 0 ? (
                <Chooser key={target.name} blank="Not given" choices={choices} {...field} />
              ) : (
                <Typer key={target.name} {...field} />
              );
            })}
          </div>
        </PanelPart>
      )}
    </>
  );
}
