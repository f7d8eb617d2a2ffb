/** The lists of games and of modes. */
import { TAGS } from '../common/index.js';
import { LANGUAGE, t, type FieldProperties } from './block.js';
import { modesOf, titleOf, type Choice } from './choices.js';
import type { Key } from './texts.js';
import { wp, type Drawing } from './wp.js';

const { createElement: h, useState } = wp.element;

export function GameFields({ shortcode, onChange }: FieldProperties): Drawing {
  const games = TAGS.map((tag) => {
    const modes = modesOf(tag, LANGUAGE);
    return { label: titleOf(tag, LANGUAGE), value: modes[0].value, modes };
  });
  const game = games.find(({ modes }) => modes.some(({ value }) => value === shortcode));
  // What was pasted stays in the list, so that a look at another game does not lose it.
  const [own, setOwn] = useState('');
  if (!game && own !== shortcode) setOwn(shortcode);
  const choices = games.map(({ label, value }) => ({ label, value }));
  if (own) choices.push({ label: t('own'), value: own });

  const list = (label: Key, options: Choice[], value: string): Drawing =>
    h(wp.components.SelectControl, { label: t(label), options, value, onChange });
  return h(
    'div',
    { style: { display: 'flex', flexWrap: 'wrap', gap: '0 16px' } },
    list('game', choices, game?.value ?? own),
    game && list('mode', game.modes, shortcode),
  );
}
