/** The element, then the host of each shadow root that it lies in. */
export function scopesOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? scopesOf(root.host) : [])];
}
