import { expect } from 'chai';
import '../../components/index.ts';
import { rulesKey } from '../../components/features/history/past-game.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import { rules } from '../../games/sea-battle/rules.ts';
import { rules as tankRules } from '../../games/tanks/rules.ts';
import { earlierResults } from '../support/earlier-storage.js';
import {
  buttonOf,
  choose,
  clearStorage,
  expectAccessible,
  fill,
  find,
  findAll,
  mount,
  playOut,
  progressFile,
  reload,
  textOf,
  until,
} from '../support/element.js';

const HUNT = '<sea-battle solo size="5" fleet="2" level="easy"></sea-battle>';
const HUNT_IN_WORDS =
  'Rules: Russian · Field size: 5 · Ship lengths: 2 · Only shoot ✓ · Computer: Easy';
const rows = (game) =>
  findAll(game, '.games p').map(({ children: [name, state] }) =>
    `${name.textContent}: ${state.textContent}`.replace(/\s+/g, ' ').replace(' :', ':'),
  );
const choices = (game) =>
  findAll(game, 'option').map(({ text, selected }) => (selected ? `[${text}]` : text));

async function afterGames(count) {
  const game = await mount(HUNT);
  const scores = [];
  while (scores.length < count) {
    game.newGame();
    await playOut(game, seaBattle.bot('easy'));
    scores.push(game.outcome.score);
  }
  await choose(game, 'Close');
  return { game, scores };
}

async function load(game, file) {
  const picker = find(game, '[type=file]');
  const status = () => textOf(game, '.backup + *');
  Object.defineProperty(picker, 'files', { configurable: true, value: [file] });
  picker.dispatchEvent(new Event('change'));
  await game.updateComplete;
  return until(() => status() !== 'Loading…' && status());
}

describe('My games', () => {
  it('has the games of two modes after New game', async () => {
    const game = await mount('<sea-battle mode="menu"></sea-battle>');
    const records = [];
    for (const mode of ['Normal', 'Easy']) {
      await choose(game, mode, 'Start');
      records.push(game.record);
      await choose(game, 'Exit');
    }
    await choose(game, 'Continue', 'New game', 'Menu', 'My games');
    await until(() => findAll(game, '.thumbnail svg').length === 2);
    expect(rows(game)).to.eql(['Easy: unfinished · 0 shots', 'Normal: unfinished · 0 shots']);
    await expectAccessible(game);
    findAll(game, '.ways button:first-child')[1].click();
    await until(() => game.record === records[0]);
  });

  it('shows a finished game, and deletes it at a second press', async () => {
    const { game, scores } = await afterGames(1);
    const { record } = game;
    await choose(game, 'New game', 'Menu', 'My games');
    expect(rows(game)).to.eql([`${HUNT_IN_WORDS.replace(' ·', '')}: won · ${scores[0]} shots`]);
    await choose(game, 'Delete', 'Cancel', 'Review');
    expect([game.record, !!find(game, '.replay')]).to.eql([record, true]);
    await choose(game, 'Menu', 'My games', 'Delete', 'Delete for good');
    await until(() => textOf(game, '#body').includes('is kept here'));
  });

  it('never has the deletion where the first tap was, however narrow it is', async () => {
    for (const width of [240, 340, 700]) {
      const game = await reload(`<lines-board lang="ru" style="width: ${width}px"></lines-board>`);
      game.play(lines.bot('easy')(game.view));
      await choose(game, 'Меню', 'Мои игры');
      const bin = buttonOf(game, 'Удалить');
      await choose(game, 'Удалить');
      const gap =
        find(game, '.confirmation').getBoundingClientRect().top -
        bin.getBoundingClientRect().bottom;
      expect([bin.ariaLabel, gap > 0]).to.eql(['Отмена', true]);
    }
  });

  it('stays open when the game that is on is deleted', async () => {
    const game = await mount('<lines-board></lines-board>');
    game.play(lines.bot('easy')(game.view));
    await choose(game, 'Menu', 'My games', 'Delete', 'Delete for good');
    await until(() => textOf(game, '#body').includes('is kept here'));
    expect([game.view.moves, (await reload('<lines-board></lines-board>')).view.moves]).to.eql([
      0, 0,
    ]);
  });

  it('says who won a game for two', async () => {
    const game = await mount('<sea-battle players="2" size="5" fleet="1"></sea-battle>');
    const fleet = [{ x: 0, y: 0, length: 1, vertical: false }];
    for (const move of [{ fleet }, { fleet }, { x: 3, y: 3 }, { x: 0, y: 0 }]) game.play(move);
    await choose(game, 'Menu', 'My games');
    expect(rows(game)[0]).to.match(/2 players: Player 2 won · 1 shot$/);
    await choose(game, 'Statistics');
    expect(textOf(game, '.numbers')).to.equal('Games 1 Player 1 won 0 Player 2 won 1 Best 1');
  });
});

describe('statistics', () => {
  it('name the rules and level, and show games, wins, the best, streaks and a chart', async () => {
    const { game, scores } = await afterGames(2);
    await choose(game, 'Menu', 'Statistics');
    expect(textOf(game, '#body')).to.contain(HUNT_IN_WORDS);
    expect(textOf(game, '.numbers')).to.equal(
      `Games 2 Wins 2 Best ${Math.min(...scores)} Streak 2 Longest streak 2`,
    );
    expect(find(game, '.chart').getAttribute('aria-label')).to.equal(
      `Recent scores: ${scores.join(', ')}`,
    );
    await expectAccessible(game);
  });

  it('show a campaign’s stars with its best run, and still name the modes’ earlier rules', async () => {
    for (const options of [{ lives: 3 }, { preset: 'campaign', stage: 2, stages: 1 }]) {
      const terms = { options: tanks.start(options).view().rules, notes: { opponents: [] } };
      Object.assign(localStorage, earlierResults('tank-arena', rulesKey(tankRules, terms), 1));
    }
    const game = await mount('<tank-arena mode="menu"></tank-arena>');
    await choose(game, 'Campaign', '1. Orchard');
    await playOut(game, () => ({ drive: 'right', fire: true }));
    await choose(game, 'Menu', 'Statistics');
    expect(choices(game).join()).to.equal(
      '[Campaign],Easy,Arena,Classic arena,Duel,Daily,Rules: Classic arena · Lives: 3,Rules: Classic campaign · Stage: 2 · Stages: 1',
    );
    expect(textOf(game, '#body')).to.match(/Stars 0 \/ 45.*Games 1.*Best 0/);
  });

  it('open on the rules last played, and list all that have a result, also of earlier releases', async () => {
    const options = seaBattle.start().view().rules;
    const expert = rulesKey(rules, { options, notes: { opponents: [{ level: 'expert' }] } });
    Object.assign(
      localStorage,
      earlierResults('sea-battle', expert, 12),
      earlierResults('sea-battle', 'unknown', 2),
    );
    await afterGames(1);
    const game = await reload('<sea-battle></sea-battle>');
    await choose(game, 'Menu', 'Statistics');
    expect(choices(game)).to.eql([
      'Easy',
      'Normal',
      'Expert',
      'Rules: Classic · Computer: Easy',
      'Rules: Classic · Computer: Normal',
      'Rules: Classic · Computer: Expert',
      'Daily',
      'Two players',
      `[${HUNT_IN_WORDS}]`,
      'Your own rules',
    ]);
    await fill(game, 'Mode', expert);
    expect(textOf(game, '.numbers')).to.contain('Games 12 Wins 8 Best 21');
    findAll(game, '.tabs button')[0].click();
    await choose(game, 'More games');
    expect([rows(game).length, rows(game)[1], buttonOf(game, 'More games')]).to.eql([
      15,
      'Expert: won · 31 shots',
      undefined,
    ]);
  });
});

describe('a progress file', () => {
  it('says what it has added, or why it has not', async () => {
    await afterGames(2);
    const text = await progressFile();
    await clearStorage();
    const game = await reload(HUNT);
    await choose(game, 'Menu', 'My games');
    expect(await load(game, new Blob([text]))).to.equal('Added from the file: Games 2');
    expect(rows(game)).to.have.length(2);
    expect(await load(game, new Blob([text]))).to.contain('already have');
    expect(await load(game, new Blob([text.slice(9)]))).to.contain('damaged');
    expect(await load(game, { size: 100_000_001 })).to.contain('too large: the limit is 100 MB');
  });
});

it('with storage full, the ending says that its result is not saved, and saves it to a file', async () => {
  const originals = [
    [Storage.prototype, 'setItem'],
    [IDBObjectStore.prototype, 'put'],
    [URL, 'createObjectURL'],
  ].map(([owner, name]) => [owner, name, owner[name]]);
  let file;
  Storage.prototype.setItem = IDBObjectStore.prototype.put = () => expect.fail('full');
  URL.createObjectURL = (blob) => ((file = blob), 'javascript:');
  try {
    const game = await mount(HUNT);
    await playOut(game, seaBattle.bot('easy'));
    await until(() => textOf(game, '.ending .problem')?.includes('not saved'));
    await choose(game, 'Save to a file');
    expect(await (await until(() => file)).text()).to.contain(game.record);
  } finally {
    for (const [owner, name, original] of originals) owner[name] = original;
  }
});
