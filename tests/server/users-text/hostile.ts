/** HTML, SVG, XML, Typst, quotes, a path, and what `replace`, `printf` and LIKE give a meaning. All in lower case, as some fields keep it. */
const MARKUP = `</script><svg/onload=alert(1)>]]>&lt#x[*a*]$&%s_'\\../😀指\uffff`;
const CELL = `${MARKUP}",&lt;|`;
const LINES = `${CELL}\r\nend:vevent\rset-cookie:a\n\t=1\u001b[2j\u000b\u009b\u2028`;

/** From the worst to the mildest. The last two pass for the address of a person and of an account. */
const BODIES = [LINES, CELL, MARKUP, `${CELL}@a`, `<svg/onload=alert(1)>'&@a`];
const MARK = /q(\d+)q/g;

/** Every text so far. Its number is in its marks, so that it can be found in any output. */
export const typed: { field: string; text: string }[] = [];

function marked(body: string) {
  return `${"=+-@"[typed.length % 4]}q${typed.length}q${body}z${typed.length}z`;
}

export const candidates = () => [...BODIES.map(marked), marked(BODIES.at(-1)!).replace(/^./, "=")];

/** A new text: the worst that `accepts` takes. */
export function hostile(field: string, accepts: (text: string) => boolean = () => true) {
  const text = candidates().find(accepts)!;
  typed.push({ field, text });
  return text;
}

export const hostileCell = (field: string) => hostile(field, (text) => !text.includes("\n"));
export const hostileWord = (field: string) => hostile(field, (text) => !text.includes(","));

export const isMarked = (text: string) => /q\d+q/.test(text);

/** Outputs may wrap lines, and may show an unseen character as its code point or as U+FFFD. */
function comparable(text: string) {
  return text
    .replace(/\[U\+([\dA-F]+)\]/g, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/[\s\p{Cc}\ufffd\uffff]/gu, "");
}

/** The fields that `output` quotes whole, and the quotations that are neither whole nor visibly cut short. */
export function quotations(output: string) {
  const text = comparable(output.replace(/\s/g, ""));
  const [whole, changed] = [new Set<string>(), new Map<string, string>()];
  for (const { 1: number, index } of text.matchAll(MARK)) {
    const { field, text: original } = typed[Number(number)]!;
    const expected = comparable(original);
    const found = text.slice(index - 1, index - 1 + expected.length);
    if (found === expected) whole.add(field);
    else if (!expected.startsWith(found.split("…")[0]!)) changed.set(field, found);
  }
  return { whole, changed };
}
