/** Has the browser download an address, or bytes that the page holds. */
export function saveFile(content: Blob | string, name: string): void {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
