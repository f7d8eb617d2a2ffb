import { t } from './block.js';
import type { Key } from './texts.js';
import { wp, type Drawing } from './wp.js';

export function warning(key: Key): Drawing {
  const properties = { status: 'warning', isDismissible: false };
  return wp.element.createElement(wp.components.Notice, properties, t(key));
}
