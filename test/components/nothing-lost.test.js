// Whatever a player has done is still there after a reload, a change of mind or another day.
import { expect } from 'chai';
import '../../components/index.ts';
import { digest } from '../../games/core/text.ts';
import { lines, replay, tanks } from '../../games/index.ts';
import { shipCells } from '../../games/sea-battle/ships.ts';
import { written } from '../support/archive.js';
import {
  buttonOf,
  choose,
  click,
  fill,
  find,
  findAll,
  heard,
  mount,
  reload,
  settled,
  textOf,
  until,
} from '../support/element.js';

const PUZZLE =
  '<lines-board spawn="0" line="3" board="11.../...../..1../...../22..2"></lines-board>';
const DAY_MS = 24 * 60 * 60 * 1000;
const { now } = Date;
afterEach(() => (Date.now = now));

const moveIn = (game) => expect(game.play(lines.bot('normal')(game.view)).ok).to.equal(true);
const store = (key, data) =>
  localStorage.setItem(`recess-games:${key}`, JSON.stringify({ version: 1, data }));
/** As the first release named a page's saved game. */
const firstReleaseKey = (tag, options, seed) =>
  `${tag}:game:${digest([[location.pathname, tag], options, seed, 1, 'normal', true])}`;

async function resultRows(game) {
  await choose(game, 'Menu', 'Statistics');
  const rows = findAll(game, 'tr:not(:first-child)').map(({ cells: [rank, score] }) =>
    `${rank.textContent} ${score.textContent}`.replace(/\s+/g, ' ').trim(),
  );
  await choose(game, 'Close');
  return rows;
}

describe('the page’s own game', () => {
  for (const [markup, field, presets] of [
    [PUZZLE, 'Rules', ['easy', 'standard']],
    ['<sea-battle size="8" fleet="4 3 2 2"></sea-battle>', 'Rules', ['classic', 'russian']],
  ]) {
    it(`comes back at one press, as it was left: ${markup.slice(1, 12)}`, async () => {
      let game = await mount(markup);
      game.play(game.hint());
      const { record } = game;
      for (const preset of presets) {
        await choose(game, 'Menu', 'Settings');
        await fill(game, field, preset);
        await choose(game, 'New game');
      }
      game = await reload(markup);
      expect(game.record).not.to.equal(record);
      await choose(game, 'This page’s game');
      expect(game.record).to.equal(record);
      expect((await reload(markup)).record).to.equal(record);
    });
  }

  it('comes back for a player whom the first release left with other settings', async () => {
    const match = lines.start({ preset: 'easy', seed: 5 });
    match.play(lines.bot('easy')(match.view()));
    const options = [
      ['board', ['11...', '.....', '..1..', '.....', '22..2']],
      ['line', 3],
      ['spawn', 0],
    ];
    const plan = { options: { preset: 'easy' }, players: 1, level: 'normal' };
    store(firstReleaseKey('lines-board', options), { plan, record: match.record, seconds: 61 });
    expect((await mount(PUZZLE)).record).to.equal(match.record);
    const game = await reload(PUZZLE);
    expect([game.record, textOf(game, '.figures')]).to.satisfy(
      ([record, figures]) => record === match.record && figures.includes('1:01'),
    );
    await choose(game, 'This page’s game');
    expect(game.view.board[0]).to.equal('11...');
  });

  it('is not mentioned where the page has set none', async () => {
    const game = await mount('<lines-board></lines-board>');
    await choose(game, 'Menu', 'Settings');
    await fill(game, 'Rules', 'easy');
    await choose(game, 'New game');
    expect(find(game, '.notice')).to.equal(null);
  });
});

describe('a reload', () => {
  for (const ticks of [7, 20_000]) {
    it(`leaves a tank game of ${ticks} ticks paused where it was`, async () => {
      const markup = '<tank-arena lives="99" enemies="9999"></tank-arena>';
      const first = await mount(markup);
      for (let tick = 0; tick < ticks; tick++) first.play({ drive: 'left', fire: tick % 9 === 0 });
      const { view } = first;
      const game = await reload(markup);
      await until(() => game.view.tick === view.tick);
      expect([game.view, game.heard]).to.eql([view, []]);
      expect(textOf(game, '.over')).to.include('Paused');
      await choose(game, 'Continue');
      expect(heard(game, 'game-start').map(({ resumed }) => resumed)).to.eql([true]);
    });
  }

  it('does not keep a page’s bot from a tank game', async () => {
    (await mount('<tank-arena></tank-arena>')).play({ fire: true });
    const game = await reload('<tank-arena></tank-arena>');
    game.bot = () => ({ fire: false });
    await until(() => game.view.tick > 1);
  });

  it('on the tally keeps the stage that was reached', async () => {
    const game = await mount('<tank-arena preset="campaign" enemies="1" lives="9" seed="1">');
    const bot = tanks.bot('expert', 1);
    while (game.view.enemiesLeft > 0) game.play(bot(game.view));
    expect(buttonOf(await reload('<tank-arena preset="campaign">'), 'Start at stage 2')).to.exist;
  });
});

describe('the game of the day', () => {
  const DAILY = '<lines-board seed="daily"></lines-board>';
  const dateIn = (days) => new Date(now() + days * DAY_MS).toISOString().slice(0, 10);

  it('can be finished after midnight, and leads on to the new day’s', async () => {
    const first = await mount(DAILY);
    moveIn(first);
    Date.now = () => now() + DAY_MS;
    const game = await reload(DAILY);
    expect(game.record).to.equal(first.record);
    await choose(game, 'Today’s game', 'New game');
    expect(heard(game, 'game-start').at(-1).seed).to.equal(dateIn(1));
  });

  it('is found under the first release’s key for yesterday', async () => {
    const match = lines.start({ seed: dateIn(-1) });
    match.play(lines.bot('easy')(match.view()));
    const plan = { options: {}, seed: 'daily', players: 1, level: 'normal' };
    store(firstReleaseKey('lines-board', [], dateIn(-1)), {
      plan,
      record: match.record,
      seconds: 1,
    });
    expect((await mount(DAILY)).record).to.equal(match.record);
  });
});

describe('ships that have been laid', () => {
  const BATTLE = '<sea-battle></sea-battle>';
  const decks = (game) =>
    findAll(game, '.own .on-ship').map(({ ariaLabel }) => ariaLabel.split(',')[0]);

  async function laid() {
    const game = await mount(BATTLE);
    for (const name of ['A1', 'C3']) await click(find(game, `.own [aria-label^="${name},"]`));
    return game;
  }

  it('stay through a reload, a new game and other settings', async () => {
    await laid();
    const game = await reload(BATTLE);
    await choose(game, 'New game', 'Menu', 'Settings');
    await fill(game, 'Computer', 'expert');
    await choose(game, 'New game');
    expect(decks(game)).to.eql(['A1', 'C3']);
  });

  for (const labels of [['Hint', 'Hint'], ['Shuffle', 'Shuffle'], ['Clear']]) {
    it(`can be put back after ${labels[0]}, and a reload`, async () => {
      await choose(await laid(), ...labels);
      const game = await reload(BATTLE);
      expect(decks(game)).not.to.eql(['A1', 'C3']);
      await choose(game, 'Put back');
      expect(decks(game)).to.eql(['A1', 'C3']);
    });
  }

  it('can be put back in the next game', async () => {
    const game = await laid();
    await choose(game, 'Shuffle');
    const fleet = decks(game);
    await choose(game, 'Start');
    game.newGame();
    await choose(game, 'Put back');
    expect(decks(game)).to.eql(fleet);
  });
});

describe('one game is one result', () => {
  const ending = (game) => written().then(() => until(() => textOf(game, '.dialog')));

  it('however often its end is undone', async () => {
    const game = await mount(
      '<lines-board moves="1" board="1111./...../....1/2..../.2..."></lines-board>',
    );
    const finish = () => game.play({ from: { x: 4, y: 2 }, to: { x: 4, y: 0 } });
    finish();
    await ending(game);
    game.undo();
    await settled(game);
    finish();
    expect(await ending(game)).not.to.include('A new best!');
    await choose(game, 'Close');
    expect(await resultRows(game)).to.eql(['1 5']);
  });

  it('which is its better ending', async () => {
    // On some seeds a new ball completes the line after the first move.
    const game = await mount(
      '<lines-board seed="1" moves="1" board="1111./...../....1/2..../.2..."></lines-board>',
    );
    game.play({ from: { x: 4, y: 2 }, to: { x: 2, y: 2 } });
    game.undo();
    game.play({ from: { x: 4, y: 2 }, to: { x: 4, y: 0 } });
    await ending(game);
    await choose(game, 'Close');
    expect(await resultRows(game)).to.eql(['1 5 with help']);
  });

  for (const firstTry of ['finished', 'given up']) {
    it(`and a seed that was ${firstTry} before is a repeat, and no best`, async () => {
      const game = await mount('<sea-battle size="5" fleet="2 1" seed="1"></sea-battle>');
      const fleet = [
        { x: 0, y: 0, length: 2, vertical: false },
        { x: 4, y: 0, length: 1, vertical: false },
      ];
      const shoot = (count) => {
        game.play({ fleet });
        const known = replay(game.record).view(1).fleet.flatMap(shipCells);
        for (const cell of known.slice(0, count)) game.play(cell);
      };
      shoot(firstTry === 'finished' ? 3 : 2);
      game.newGame();
      shoot(3);
      await ending(game);
      await choose(game, 'Close');
      const repeat = '– 3 won, repeat';
      expect(await resultRows(game)).to.eql(firstTry === 'finished' ? ['1 3', repeat] : [repeat]);
    });
  }
});
