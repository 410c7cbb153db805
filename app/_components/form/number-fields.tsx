"use client";

import { type ReactNode, useState } from "react";
import { formatDuration, parseDuration, parseShare, writeShare } from "@/lib/formats/quantities";
import { formatClaim, formatOdds, parseDecimal, parseRate, RATE_HINT } from "@/lib/formats/numbers";
import { Field, type FieldProps, useField } from "./field";

interface Notation {
  parse: (text: string) => number | null;
  write: (value: number) => string;
  unreadable: string;
  /** The value of an empty field, where that is not null. */
  empty?: number;
  /** Says how the text was read. */
  echo?: (value: number) => string;
}

/** The value is a number, null when empty, or else the unreadable text, which the schema then refuses. */
function ParsedField({ name, notation, hint, ...frame }: FieldProps & { notation: Notation }): ReactNode {
  const { field, error, aria } = useField(name);
  const value = field.value as number | string | null | undefined;
  const read = (text: string): typeof value =>
    text.trim() === "" ? (notation.empty ?? null) : (notation.parse(text.trim()) ?? text);
  const [typed, setTyped] = useState("");
  const isNumber = typeof value === "number";
  // What was typed stands for as long as it is what the form holds.
  const text = read(typed) === (value ?? null) ? typed : isNumber ? notation.write(value) : (value ?? "");
  return (
    <Field
      {...frame}
      id={aria.id}
      hint={isNumber && notation.echo ? notation.echo(value) : hint}
      error={error && !isNumber ? notation.unreadable : error}
    >
      <input
        autoComplete="off"
        {...aria}
        {...field}
        value={text}
        onChange={({ target }) => {
          setTyped(target.value);
          field.onChange(read(target.value));
        }}
        className="control tabular-nums"
      />
    </Field>
  );
}

const DECIMAL: Notation = {
  parse: parseDecimal,
  write: String,
  unreadable: "Enter a number, such as 3 or 0.75",
};

const RATE: Notation = {
  parse: parseRate,
  write: (rate) => [formatClaim(rate), formatOdds(rate)].find((text) => parseRate(text) === rate) ?? String(rate),
  unreadable: RATE_HINT,
  // Whole odds misstate a large rate: 40 % is not 1:3.
  echo: (rate) =>
    `Read as ${formatClaim(rate)}${parseRate(formatOdds(rate)) === rate ? `, or ${formatOdds(rate)}` : ""}`,
};

export function NumberField({ whole, ...props }: FieldProps & { whole?: boolean }): ReactNode {
  return <ParsedField {...props} notation={whole ? { ...DECIMAL, unreadable: "Enter a whole number" } : DECIMAL} />;
}

export function RateField(props: FieldProps): ReactNode {
  return <ParsedField hint="Such as 0.01%, 1:10000 or 0.0001" {...props} notation={RATE} />;
}

const SHARE: Notation = { parse: parseShare, write: writeShare, unreadable: "Enter a percentage, such as 40 %" };

/** Typed as a percentage, with or without its sign, and held as a fraction. */
export function ShareField(props: FieldProps): ReactNode {
  return <ParsedField {...props} notation={SHARE} />;
}

const TIME_LIMIT: Notation = {
  parse: parseDuration,
  write: (ms) => (ms === 0 ? "" : formatDuration(ms)),
  unreadable: "Enter a time, such as 30 s, 800 ms or 2 min",
  empty: 0,
  echo: (ms) => (ms === 0 ? "No limit. Set one as 30 s or 800 ms." : `Read as ${formatDuration(ms)}`),
};

/** Held in milliseconds, with 0 for no limit. */
export function TimeLimitField(props: FieldProps): ReactNode {
  return <ParsedField {...props} notation={TIME_LIMIT} />;
}
