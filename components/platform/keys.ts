/** A key with Ctrl, Alt or Cmd is the browser's or the page's, unless it has a use here as such. */
export function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}
