/** What the page and a sandbox's worker share. */
export { inspect } from './inspect.js';
export * from './messages.js';
