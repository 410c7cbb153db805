// The page numbers of a DOCX come from laying it out, which spends half of its time in three small helpers.
// These give the same answers: tests verify, with the built command, a bundle that the unchanged library wrote.
export const DOCX_LAYOUT = /docx[\\/]dist[\\/]layout\.mjs$/;

const QUICKER = `
import { memoize as __memoize } from "es-toolkit";
// Stands in for the spread operator, for browsers that lack it.
_objectSpread2 = Object.assign;
knownEastAsianFontOf = __memoize(knownEastAsianFontOf);
decodeMore = __memoize(decodeMore, { cache: new WeakMap() });
`;

/** With a version that lacks one of those names, the module fails as it loads. */
export const quickerLayout = (source) => source + QUICKER;
