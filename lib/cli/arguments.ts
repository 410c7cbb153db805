import { InvalidArgumentError } from "commander";
import { patternFault } from "@/lib/formats/name-pattern";
import { formatCount, parseDecimal, parseRate, RATE_HINT } from "@/lib/formats/numbers";

export function rate(text: string): number {
  const value = parseRate(text);
  if (value === null) throw new InvalidArgumentError(`${RATE_HINT}.`);
  return value;
}

export function rates(text: string, earlier: number[] = []): number[] {
  return [...earlier, rate(text)];
}

export function confidence(text: string): number {
  const value = parseRate(text);
  if (value === null || value <= 0.5)
    throw new InvalidArgumentError("Write a level above 0.5 and below 1, such as 0.95 or 95%.");
  return value;
}

export function decimal(text: string): number {
  const value = parseDecimal(text);
  if (value === null || !Number.isFinite(value))
    throw new InvalidArgumentError("Write a number with a decimal point, such as 40 or -0.25.");
  return value;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = parseDecimal(text);
    if (value !== null && Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Write a whole number from ${formatCount(least)} to ${formatCount(most)}.`);
  };
}

/** For an option that may be given several times. */
export function words(text: string, earlier?: string): string {
  return earlier ? `${earlier} ${text}` : text;
}

export function several(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function namePattern(text: string): string {
  const fault = patternFault(text);
  if (fault) throw new InvalidArgumentError(`${fault}.`);
  return text;
}
