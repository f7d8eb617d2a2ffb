const restores = [];

afterEach(() => {
  for (const restore of restores.splice(0).reverse()) restore();
});

/** Puts a value in place of a property, be that inherited, until the test ends or calls the result. */
export function replace(owner, name, value) {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  const restore = () => (own ? Object.defineProperty(owner, name, own) : delete owner[name]);
  restores.push(restore);
  return restore;
}
