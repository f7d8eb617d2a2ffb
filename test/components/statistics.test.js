import { expect } from 'chai';
import '../../components/index.ts';
import { progressFile } from '../../components/features/statistics/backup.ts';
import { seaBattle } from '../../games/index.ts';
import {
  choose,
  expectAccessible,
  find,
  findAll,
  mount,
  playOut,
  reload,
  textOf,
  until,
} from '../support/element.js';
import { Store } from '../../components/platform/storage/store.ts';

const store = Object.assign(new Store('any'), { enabled: true });

const HUNT = '<sea-battle solo size="5" fleet="2" level="easy"></sea-battle>';
const stored = () => Object.entries(localStorage).sort();

async function afterGames(count) {
  const game = await mount(HUNT);
  const scores = [];
  while (scores.length < count) {
    game.newGame();
    await playOut(game, seaBattle.bot('easy'));
    scores.push(game.outcome.score);
  }
  await choose(game, 'Close', 'Menu', 'Statistics');
  return { game, scores };
}

async function load(game, text) {
  const picker = find(game, '[type=file]');
  const before = textOf(game, '.dialog [role=status]');
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'progress.json'));
  picker.files = transfer.files;
  picker.dispatchEvent(new Event('change'));
  await until(() => textOf(game, '.dialog [role=status]') !== before);
  return textOf(game, '.dialog [role=status]');
}

async function freshStatistics() {
  localStorage.clear();
  const game = await reload(HUNT);
  await choose(game, 'Menu', 'Statistics');
  return game;
}

describe('statistics', () => {
  it('name the rules and level, and show games, wins, the best, streaks and a chart', async () => {
    const { game, scores } = await afterGames(2);
    expect(textOf(game, '#body')).to.contain('Rules: Russian · Custom · Computer: Easy');
    expect(textOf(game, '.numbers')).to.equal(
      `Games 2 Wins 2 Best ${Math.min(...scores)} Streak 2 Longest streak 2`,
    );
    expect(find(game, '.chart').getAttribute('aria-label')).to.equal(
      `Recent scores: ${scores.join(', ')}`,
    );
    await expectAccessible(game);
  });
});

describe('a progress file', () => {
  it('brings results back to an empty browser, also as an editor has saved it', async () => {
    await afterGames(1);
    const file = progressFile(store);
    const edited = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    for (const text of [file, edited]) {
      const game = await freshStatistics();
      expect(await load(game, text)).to.contain('added to yours');
      expect(findAll(game, 'tr')).to.have.length(2);
    }
  });

  it('changes nothing if it is bad, damaged or newer', async () => {
    await afterGames(1);
    const file = progressFile(store);
    for (const [text, message] of [
      ['', 'not a progress file'],
      ['null', 'not a progress file'],
      [file.slice(0, -9), 'damaged'],
      [file.replace('score\\":', 'score\\":1'), 'damaged'],
      [file.replace('"version":1', '"version":2'), 'newer version'],
    ]) {
      const game = await freshStatistics();
      const before = stored();
      expect(await load(game, text)).to.contain(message);
      expect(stored()).to.eql(before);
    }
  });
});
