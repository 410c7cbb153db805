// In place of "docx/layout". Estimating page numbers is over half of a DOCX's cost, and only the isolated tests read them.
export const estimatePageNumbersWith = () => undefined;
