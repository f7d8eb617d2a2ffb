/** A script may be included twice, or two scripts may hold the same element: the first one wins. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
