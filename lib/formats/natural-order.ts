/** As people sort, with P9 before P10. Only for display: an order that is stored uses `compareText`. */
export const compareNaturally: (a: string, b: string) => number = new Intl.Collator("en", { numeric: true }).compare;
