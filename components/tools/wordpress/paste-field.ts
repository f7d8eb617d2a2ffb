/** Shows the block's shortcode, and takes whatever the builder gives in its place. */
import { readPasted, shortcodeOf, TAGS } from '../common/index.js';
import { t, type FieldProperties } from './block.js';
import { warning } from './warning.js';
import { wp, type Drawing } from './wp.js';

const { createElement: h, Fragment, useState } = wp.element;

export function PasteField({ shortcode, onChange }: FieldProperties): Drawing {
  // What is typed stays as it is typed, until the block is changed in another way.
  const [typed, setTyped] = useState({ text: '', of: '', isOurs: true });
  const [isFileOurs, setFileOurs] = useState(true);
  const { text, isOurs } = typed.of === shortcode ? typed : { text: shortcode, isOurs: true };

  const type = (text: string): void => {
    const found = shortcodeIn(text);
    setTyped({ text, of: found ?? shortcode, isOurs: !!found || !text.trim() });
    setFileOurs(true);
    if (found) onChange(found);
  };
  // A whole game takes the place of the one that is there, wherever the caret stands.
  const paste = (event: ClipboardEvent): void => {
    const found = shortcodeIn(event.clipboardData?.getData('text') ?? '');
    if (!found) return;
    event.preventDefault();
    type(found);
  };
  const open = async ({ target }: { target: HTMLInputElement }): Promise<void> => {
    const found = shortcodeIn((await target.files?.[0]?.text()) ?? '');
    if (found) type(found);
    else setFileOurs(false);
  };

  const { FormFileUpload, TextareaControl } = wp.components;
  const words = { label: t('paste'), help: t('paste.help') };
  return h(
    Fragment,
    null,
    h(TextareaControl, { ...words, rows: 2, value: text, onChange: type, onPaste: paste }),
    !(isOurs && isFileOurs) && warning('notOurs'),
    h(FormFileUpload, { accept: '.html,.htm', variant: 'secondary', onChange: open }, t('open')),
  );
}

function shortcodeIn(text: string): string | undefined {
  const embed = readPasted(text);
  return embed && TAGS.includes(embed.tag) ? shortcodeOf(embed) : undefined;
}
