// After any sequence of what a player can do, every game that has had a move can still be opened.
import { expect } from 'chai';
import { byRules, withGames } from '../../components/features/history/tally.ts';
import {
  canContinue,
  continueGame,
  recordToWatch,
} from '../../components/features/history/ways-on.ts';
import { setupOf } from '../../components/model/modes.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { seaBattle } from '../../games/index.ts';
import { written } from '../support/archive.js';
import {
  listed,
  load,
  newBrowser,
  open,
  play,
  save,
  setDate,
  tallies,
} from '../support/headless.js';
import { fc } from '../support/property.js';

const SMALL = { size: 5, fleet: [2] };
const PAGES = [
  { mode: 'menu' },
  { mode: 'daily' },
  { ...SMALL, seed: 1 },
  { ...SMALL, hints: 'off' },
];
const SETTINGS = [
  { options: {}, players: 1, level: 'normal' },
  { options: SMALL, players: 1, level: 'easy' },
  { options: SMALL, players: 2, level: 'normal' },
  { options: { ...SMALL, solo: true }, seed: 'daily', players: 1, level: 'easy' },
];
const pick = (list, n) => list[n % list.length];
const visit = (page) =>
  Object.assign(open(battle, PAGES[page], { place: page }), { pageNumber: page });

/** A browser with two tabs, and the last record of every game that has had a move in it. */
class Player {
  tabs = [visit(0), visit(0)];
  records = new Map();
  files = [];
  day = 10;

  moves(tab, n) {
    for (let count = 0; count <= pick([0, 1, 3, 30], n); count++) {
      tab.catchUp();
      const { session, localGame } = tab;
      if (session.outcome) return;
      play(tab, seaBattle.bot('easy', n)(session.view(session.turn)));
      this.records.set(localGame.id, session.record);
    }
  }
  newGame(tab) {
    tab.newGame();
  }
  mode(tab, n) {
    if (tab.page.settings.hints) tab.switchTo(setupOf(pick(battle.modes, n)));
  }
  settings(tab, n) {
    if (tab.page.settings.hints) tab.newGame(pick(SETTINGS, n));
  }
  /** A tab that has crashed has not saved first. */
  reload(tab, n) {
    if (n % 2) tab.save();
    this.tabs[this.tabs.indexOf(tab)] = visit(tab.pageNumber);
  }
  anotherPage(tab, n) {
    tab.save();
    this.tabs[this.tabs.indexOf(tab)] = visit(n % PAGES.length);
  }
  nextDay() {
    setDate(`2030-03-${(this.day = Math.min(31, this.day + 1))}`);
  }
  async goOn(tab, n) {
    const open = (await listed(tab)).filter((past) => canContinue(tab.context, tab.recorder, past));
    if (open.length > 0) await continueGame(tab.context, tab.recorder, pick(open, n));
  }
  async saveFile(tab) {
    this.files.push(await save(tab));
  }
  async loadFile(tab, n) {
    await load(tab, pick(this.files, n));
  }
  wait() {
    return written();
  }
}

const DEEDS = ['moves', 'moves', 'moves', ...Object.getOwnPropertyNames(Player.prototype).slice(1)];
const sequences = fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.nat(1), fc.nat(59)), {
  minLength: 15,
  maxLength: 40,
});

it('no game is ever erased, and the statistics are those of the games', async () => {
  await newBrowser();
  const elsewhere = new Player();
  for (const n of [3, 1]) elsewhere.moves(visit(2), n);
  const foreignFile = await save(visit(0));

  const holds = async (deeds) => {
    await newBrowser();
    setDate('2030-03-10');
    const player = new Player();
    player.files.push(foreignFile);
    for (const [deed, tab, n] of deeds) {
      const done = player[deed](player.tabs[tab], n);
      if (done) await done;
    }

    const tab = visit(0);
    const games = await listed(tab);
    const counted = byRules(games).flatMap((group) => withGames(undefined, group) ?? []);
    const figures = (all) =>
      all.map(({ rules, games, wins, best }) => [rules, games, wins, best[0]?.score]);
    expect(figures(await tallies(tab))).to.have.deep.members(figures(counted));
    for (const [id, record] of player.records) {
      const past = games.find((game) => game.id === id);
      if (recordToWatch(past)) tab.watch(recordToWatch(past));
      else
        expect(
          canContinue(tab.context, tab.recorder, past) &&
            (await continueGame(tab.context, tab.recorder, past)),
        ).to.equal(true);
      expect(tab.session.record).to.equal(record);
    }
  };
  await fc.assert(fc.asyncProperty(sequences, holds), {
    seed: 20261229,
    numRuns: 40,
  });
});
