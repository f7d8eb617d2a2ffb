// A game, an exercise and a commented replay, taken from the builder and played where they land.
import assert from 'node:assert/strict';
import { builderOn, editing } from './builder.js';
import { EXAMPLE_POST, shows, tapCell, textOf } from './example-post.js';
import { choose } from './pages.js';
import { playOn, show } from './players.js';

/** With all that some engine reads as a template, as markup, or as something to make prettier. */
const AWKWARD = String.raw`Ёж's "{{ a }}" {% b %} {{< c >}} *d* _e_ ~~f~~ [g](h) $i$ \j <k> &lt; @l -- m... ${'`n`'}`;
const [RIGHT, LATER] = [`Yes: ${AWKWARD}`, `Later: ${AWKWARD}`];

const EMBEDS = [
  editing('lines-board', { seed: '{{ week }} *3*' }),
  editing('sea-battle', {
    diagram: '..../.x../..../....',
    answer: 'B1',
    caption: AWKWARD,
    right: RIGHT,
  }),
  editing('sea-battle', {
    replay: /replay="(.*?)"/.exec(EXAMPLE_POST)[1],
    'comment-5': LATER,
    'marks-5': 'D1',
  }),
];

/** What the builder at this address gives for a place. `open` is from `useBrowser`. */
export async function snippetsFor(place, open, address) {
  const snippets = [];
  for (const embed of EMBEDS)
    snippets.push(await builderOn(await open(address + embed)).snippet(place));
  return snippets;
}

export async function playSnippets([game, exercise, replay]) {
  for (const element of [game, exercise, replay]) {
    await show(element);
    assert.equal(await element.$('>>> .problem'), null);
    assert.doesNotMatch(await textOf(await element.frame.$('body')), /Yes:|Later:/);
  }
  assert.equal(await game.evaluate(({ seed }) => seed), '{{ week }} *3*');
  await playOn(game);

  await shows(exercise, AWKWARD);
  await tapCell(exercise, 1);
  await shows(exercise, RIGHT);

  await choose(replay, 'Next comment');
  await shows(replay, LATER);
  assert.equal((await replay.$$('>>> g.mark')).length, 1);
}
