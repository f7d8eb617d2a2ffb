// Seeded random use of each element. MONKEY_STEPS and MONKEY_SEED make a longer or another run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lines, seaBattle, tanks } from 'recess-games/games';
import * as invariants from '../../support/invariants.js';
import { Random } from '../../../dist/modules/games/core/random.js';
import { useHostPages } from '../../support/host-page.js';
import { playOn, show, until } from '../../support/players.js';

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = process.env.MONKEY_SEED ?? 1;
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Space Escape Tab Home End Delete KeyW KeyF KeyR Digit7'.split(
    ' ',
  );

function recordOf(game) {
  const match = game.start({ seed: 1 });
  const bot = game.bot('easy', 1);
  for (let move = 0; move < 40 && !match.outcome; move++) match.play(bot(match.view()));
  return match.record;
}

const COMMON = {
  seed: ['1', 'daily'],
  players: ['1', '2'],
  level: ['easy', 'expert'],
  demo: ['easy'],
  at: ['3'],
  toolbar: ['off'],
  hints: ['off'],
  lang: ['ru', 'zh'],
  theme: ['dark'],
  sound: [''],
  storage: ['off'],
};
const GAMES = {
  'sea-battle': [
    seaBattle,
    {
      preset: ['classic'],
      size: ['5', '16'],
      fleet: ['1', '3 2 1'],
      touching: [''],
      shots: ['salvo', 'single'],
      heat: [''],
    },
  ],
  'lines-board': [
    lines,
    {
      preset: ['classic', 'easy'],
      columns: ['5', '20'],
      rows: ['5'],
      spawn: ['0', '9'],
      preview: ['colors', 'off'],
      moves: ['2'],
      board: ['1111./...../..1../...../.....'],
    },
  ],
  'tank-arena': [
    tanks,
    {
      preset: ['campaign', 'duel', 'run', 'waves'],
      seats: ['2'],
      enemies: ['1'],
      'at-once': ['40'],
      'spawn-ticks': ['0'],
      'field-width': ['160', '2000'],
      stage: ['12'],
      ticks: ['20'],
      map: ['E...E/...../.###./...../1.B.2'],
    },
  ],
};

/** Runs in the page: a place on something that a person could aim at. */
function aimAt(element, selector, fraction) {
  const targets = [...element.shadowRoot.querySelectorAll(selector)].filter(
    (node) => node.checkVisibility() && !node.closest('[inert]'),
  );
  const target = targets[Math.floor(fraction * targets.length)] ?? element;
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Whatever state it is in, closing what covers it must leave a game that can go on. */
async function assertNotStuck(element, game) {
  await show(element);
  await until(element, ({ shadowRoot }) => {
    const cover = shadowRoot.querySelector('.dialog .heading button, .cover button');
    cover?.click();
    return !cover;
  });
  const { view, record, outcome, replaying } = await element.evaluate((host) => {
    host.resume();
    return {
      view: host.view,
      record: host.record,
      outcome: host.outcome,
      replaying: host.play().reason === 'replay',
    };
  });
  if (outcome || replaying) return;
  await element.evaluate((host, move) => host.play(move), game.bot('easy')(view));
  await until(
    element,
    (host, before) => host.record !== before || host.shadowRoot.querySelector('.hand-over'),
    record,
  );
}

/** Random clicks seldom get through the settings, so this changes one and starts the game. */
function changeSettings(element, random) {
  return element.evaluate(
    async (host, [field, choice]) => {
      const press = async (selector) => {
        host.shadowRoot.querySelector(selector)?.click();
        await host.updateComplete;
      };
      await press('.content:not([inert]) [aria-label=Settings]');
      const selects = host.shadowRoot.querySelectorAll('fieldset:enabled > label select');
      const select = selects[Math.floor(field * selects.length)];
      if (!select) return;
      select.selectedIndex = Math.floor(choice * select.length);
      select.dispatchEvent(new Event('change'));
      await host.updateComplete;
      for (let times = 0; times < 2; times++) await press('.dialog .primary');
    },
    [random.fraction(), random.fraction()],
  );
}

/** Nor do they often end a game. This plays on for whoever is at the screen, as far as it can. */
async function playToEnd(element, game) {
  for (let moves = 0; moves < 30; moves++) {
    const view = await element.evaluate((host) => !host.outcome && host.view);
    const move = view && game.bot('easy')(view);
    if (!move || !(await element.evaluate((host, next) => host.play(next).ok, move))) return;
  }
}

const { visit } = useHostPages();

for (const [tag, [game, options]] of Object.entries(GAMES)) {
  test(`${STEPS} random steps on ${tag} raise no error, leave no game stuck and break no invariant`, async () => {
    const random = Random.from(SEED, tag);
    const attributes = Object.entries({ ...COMMON, ...options, replay: [recordOf(game)] });
    const page = await visit(`<main><${tag} id="game"></${tag}></main><aside></aside>`, {
      prepare: (fresh) => fresh.evaluateOnNewDocument(invariants.countEndedGames),
    });
    const { mouse, keyboard } = page;
    let element = await page.$(tag);
    const aim = (selector) => element.evaluate(aimAt, selector, random.fraction());

    const actions = [
      [
        22,
        async () => mouse.click(...(await aim('button, summary, [type=checkbox], [type=range]'))),
      ],
      [25, async () => mouse.click(...(await aim('[part=cell], [part=board]')))],
      [
        6,
        async () => {
          await mouse.move(...(await aim('[part=cell]')));
          await mouse.down();
          await mouse.move(...(await aim('[part=cell], button')));
          await mouse.up();
        },
      ],
      [25, () => keyboard.press(random.pick(KEYS))],
      [
        4,
        async () => {
          const view = await element.evaluate((host) => !host.outcome && host.view);
          if (view) await element.evaluate((host, move) => host.play(move), game.bot('easy')(view));
        },
      ],
      [
        4,
        () =>
          element.evaluate(
            (host, name) => void host[name]?.(),
            random.pick(['newGame', 'hint', 'pause', 'resume', 'undo']),
          ),
      ],
      [
        6,
        () => {
          const [name, values] = random.pick(attributes);
          return element.evaluate(
            (host, ...pair) => host.setAttribute(...pair),
            name,
            random.below(8) ? random.pick(values) : '<?>',
          );
        },
      ],
      [
        4,
        () =>
          element.evaluate(
            (host, at) => host.removeAttribute(host.getAttributeNames().slice(1).at(-at)),
            random.below(2),
          ),
      ],
      [
        2,
        () =>
          element.evaluate(
            (host, place) => document.querySelector(place).append(host),
            random.pick(['main', 'aside']),
          ),
      ],
      [3, async () => (element = await invariants.reloadLosesNothing(element))],
      [2, () => invariants.pageGameComesBack(element, game)],
      [2, () => changeSettings(element, random)],
      [1, () => playToEnd(element, game)],
      [1, () => assertNotStuck(element, game)],
    ].flatMap(([weight, action]) => new Array(weight).fill(action));

    for (let step = 0; step < STEPS; step++) {
      await random.pick(actions)();
      assert.deepEqual(page.errors, [], `at step ${step}`);
      await invariants.oneGameIsOneResult(page);
      if (game === seaBattle) await invariants.hiddenShipsAreNowhere(element);
    }
    await assertNotStuck(element, game);

    // The same element, with all that it has been through, still answers real input.
    await element.evaluate(async (host) => {
      if (document.fullscreenElement) await document.exitFullscreen();
      for (const name of host.getAttributeNames()) host.removeAttribute(name);
      host.seed = 'last';
      host.shadowRoot.activeElement?.blur();
      await host.updateComplete;
    });
    if (game === tanks) {
      await element.evaluate((host) => host.shadowRoot.querySelector('[tabindex="0"]').focus());
      await keyboard.press('Escape');
    }
    await playOn(element);
  });
}
