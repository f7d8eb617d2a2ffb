/** What the tools on the demo site share. */
export { embedOf, readPasted, type Pasted } from './pasted-tag.js';
export { elementOrAddressIn, embedAt } from './pasted-text.js';
export { shortcodeOf } from './shortcode.js';
export { TAGS } from './tags.js';
export { ToolElement } from './tool-element.js';
