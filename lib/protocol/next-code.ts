/** The codes that follow the highest one in the roster's commonest pattern. A gap is not filled, as its code may have been on paper. */
export function nextCodes(taken: string[], count: number): string[] {
  const series = new Map<string, { uses: number; highest: number; width: number }>();
  for (const code of taken) {
    const [, prefix, digits] = /^(.*?)(\d{1,9})$/.exec(code) ?? [];
    if (prefix === undefined || digits === undefined) continue;
    const { uses, highest, width } = series.get(prefix) ?? { uses: 0, highest: 0, width: digits.length };
    series.set(prefix, {
      uses: uses + 1,
      highest: Math.max(highest, Number(digits)),
      width: Math.min(width, digits.length),
    });
  }
  const [prefix, { highest, width }] = [...series].sort(([, a], [, b]) => b.uses - a.uses)[0] ?? [
    "P",
    { highest: 0, width: 3 },
  ];
  return Array.from({ length: count }, (_, at) => prefix + String(highest + at + 1).padStart(width, "0"));
}
