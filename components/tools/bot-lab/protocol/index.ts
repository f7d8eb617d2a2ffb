/** What the page and a sandbox's worker share. */
export { inspect } from './inspect.js';
export { openLink, type Link } from './link.js';
export * from './messages.js';
