const PARTS = ["subject", "instance", "transaction", "attempt"] as const;
export type NamePart = (typeof PARTS)[number];
export type NameParts = Partial<Record<NamePart, string>>;

/** Fixed text at even places, and placeholders at odd ones. */
const piecesOf = (pattern: string): string[] => pattern.split(/\{([^{}]*)\}/);
const isPart = (word: string): word is NamePart => (PARTS as readonly string[]).includes(word);

export function partsOf(pattern: string): NamePart[] {
  return piecesOf(pattern)
    .filter((_, at) => at % 2 === 1)
    .filter(isPart);
}

/** Why a pattern such as `{subject}_{instance}_{*}.iso` cannot be used, if it cannot. */
export function patternFault(pattern: string): string | undefined {
  const pieces = piecesOf(pattern);
  const stray = pieces.find((piece, at) => at % 2 === 1 && piece !== "*" && !isPart(piece));
  if (stray !== undefined) return `{${stray}} is not one of ${[...PARTS, "*"].map((part) => `{${part}}`).join(", ")}`;
  const parts = partsOf(pattern);
  if (!parts.includes("subject")) return "The pattern needs {subject}";
  if (new Set(parts).size < parts.length) return "Only {*} can be used twice";
  if (pieces.slice(1, -1).includes("")) return "Two placeholders need some fixed text between them";
  return undefined;
}

/**
 * Takes a name apart, or gives nothing if it does not fit. A placeholder ends where the text after it first appears, so
 * there is no backtracking. A pattern without a slash is for the name without its folders.
 */
export function nameSplitter(pattern: string): (name: string) => NameParts | undefined {
  const pieces = piecesOf(pattern);
  const [start, end] = [pieces[0]!, pieces.at(-1)!];
  return (path) => {
    const name = /[/\\]/.test(pattern) ? path : path.split(/[/\\]/).at(-1)!;
    if (!name.startsWith(start) || !name.endsWith(end)) return undefined;
    let rest = name.slice(start.length, name.length - end.length);
    const parts: NameParts = {};
    for (let at = 1; at < pieces.length; at += 2) {
      const [part, after] = [pieces[at]!, pieces[at + 1]!];
      const length = at === pieces.length - 2 ? rest.length : rest.indexOf(after);
      if (length < (isPart(part) ? 1 : 0)) return undefined;
      if (isPart(part)) parts[part] = rest.slice(0, length);
      rest = rest.slice(length + after.length);
    }
    return parts;
  };
}
