/** The block as an author sees it: the element, and above it a form while the block is selected. */
import { embedInShortcode, TAGS } from '../common/index.js';
import { isInPython } from '../site-page/index.js';
import { LANGUAGE, t } from './block.js';
import { modesOf } from './choices.js';
import { GameFields } from './game-fields.js';
import { PasteField } from './paste-field.js';
import { Preview } from './preview.js';
import { warning } from './warning.js';
import { wp, type Drawing } from './wp.js';

interface BlockProperties {
  readonly attributes: { readonly shortcode: string };
  readonly isSelected: boolean;
  setAttributes(attributes: { shortcode: string }): void;
}

const { createElement: h, useEffect, useState } = wp.element;

export function Edit({ attributes, isSelected, setAttributes }: BlockProperties): Drawing {
  const shortcode = attributes.shortcode || modesOf(TAGS[0], LANGUAGE)[0].value;
  const onChange = (shortcode: string): void => setAttributes({ shortcode });
  // A new block has a game at once. One that a post holds must not depend on a default.
  useEffect(() => void (attributes.shortcode || onChange(shortcode)), []);
  // The editor gives the focus to a selected block's first field, where an author who writes on
  // would change the game. The form comes a moment later, so the block itself has the focus.
  const [hasForm, showForm] = useState(false);
  useEffect(() => void showForm(isSelected), [isSelected]);
  const embed = embedInShortcode(shortcode);
  const form = h(
    wp.components.Placeholder,
    { label: 'Recess Games', instructions: t('limits'), isColumnLayout: true },
    h(GameFields, { shortcode, onChange }),
    h(PasteField, { shortcode, onChange }),
  );
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    hasForm && h('div', { style: { marginBottom: '1em' } }, form),
    embed && isInPython(embed) && warning('python'),
    h(Preview, { shortcode }),
  );
}
