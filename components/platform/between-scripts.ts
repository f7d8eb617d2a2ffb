/**
 * Separate scripts share no module. One leaves a value for the others at a global symbol, and an
 * event of the same name tells those that have already loaded.
 */
const globals = globalThis as { [key: symbol]: unknown };

export function publish(name: string, value: unknown): void {
  globals[Symbol.for(name)] = value;
  // Node has no global events, and no element to tell.
  globalThis.dispatchEvent?.(new Event(name));
}

export function published<Value>(name: string): Value | undefined {
  return globals[Symbol.for(name)] as Value | undefined;
}
