const BREAKS = /\r\n?|[\u2028\u2029]/g;
/** XML forbids most of these, and the direction marks could reorder the figures beside them. */
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}]/gu;

/** "[U+1F600]". */
export function standIn(codePoint: number): string {
  return `[U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}]`;
}

/** For output that the reader's own fonts draw, so that every script and emoji can stay as it is. */
export function visibleText(text: string): string {
  return text.replace(BREAKS, "\n").replace(UNSEEN, (character) => standIn(character.codePointAt(0)!));
}

export function withVisibleText<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === "string" ? visibleText(value) : value,
  ) as Data;
}
