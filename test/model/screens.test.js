import { expect } from 'chai';
import { definition as seaBattle } from '../../components/sea-battle/definition.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { definition as race } from '../support/race-game/definition.ts';
import { newBrowser, open, play, told } from '../support/headless.js';

const STILL = { drive: null, fire: false };
const FLEET = { fleet: [{ x: 0, y: 0, length: 2, vertical: false }] };

beforeEach(newBrowser);

describe('the screen', () => {
  it('of a board game is the game, then its end, and the page hears of each in order', () => {
    const game = open(race, { players: 2, finish: 4 });
    expect(game.screen).to.equal('playing');
    play(game, { add: 2 }, { add: 2 });
    expect(game.screen).to.equal('ended');
    expect(game.heard.map(({ name }) => name)).to.eql([
      'game-start',
      'game-move',
      'game-move',
      'game-end',
    ]);
  });

  it('of a real-time game is the start screen, and a pause if one was left half played', () => {
    const first = open(tankArena);
    expect([first.screen, first.heard]).to.eql(['start', []]);
    play(first, STILL).save();
    const game = open(tankArena);
    expect([game.screen, game.heard]).to.eql(['paused', []]);
    game.proceed();
    expect([game.screen, told(game, 'game-start', 'resumed')]).to.eql(['playing', [true]]);
  });

  it('stays paused through a move of the page’s, and game-start comes once', () => {
    const game = play(open(tankArena), STILL);
    game.pause();
    expect(play(game, STILL).screen).to.equal('paused');
    game.resume();
    expect([game.screen, told(game, 'game-start', 'seed').length]).to.eql(['playing', 1]);
  });

  it('is the start screen under mode="menu", unless a bot plays', () => {
    const game = open(race, { mode: 'menu' });
    expect(game.screen).to.equal('start');
    game.setBot(() => ({ add: 1 }));
    expect(game.screen).to.equal('playing');
  });

  it('of secret views is a hand-over on every way back to the game', () => {
    const page = { players: 2, size: 5, fleet: '2' };
    const game = play(open(seaBattle, page), FLEET);
    const ways = {
      pause: () => (game.pause(), game.resume()),
      exit: () => (game.exit(), game.proceed()),
      replay: () => (game.watch(game.session.record), game.stopWatching()),
    };
    expect([game.screen, open(seaBattle, page).screen]).to.eql(['hand-over', 'hand-over']);
    for (const [name, leaveAndReturn] of Object.entries(ways)) {
      game.takeOver();
      expect(game.screen).to.equal('playing');
      leaveAndReturn();
      expect(game.screen, name).to.equal('hand-over');
    }
  });

  it('is a replay over the game, which waits', () => {
    const game = play(open(race, { players: 2 }), { add: 2 });
    const { session } = game;
    game.watch(session.record);
    expect([game.screen, game.session.position, game.localGame]).to.eql(['replay', 0, undefined]);
    game.stopWatching();
    expect(game.session).to.equal(session);
  });

  it('stays the game at a bad record, and the fault is told', () => {
    const game = open(race);
    const faults = [];
    game.subscribe(({ type, error }) => type === 'fault' && error && faults.push(error.code));
    game.watch('RG1.nonsense');
    expect([game.screen, faults]).to.eql(['playing', ['damaged-record']]);
  });

  it('is told of every change, but a tick needs no redraw', () => {
    const game = play(open(tankArena), STILL);
    const news = [];
    game.subscribe(({ type, isQuiet }) => news.push(isQuiet ? 'tick' : type));
    game.session.advance(() => STILL);
    game.pause();
    expect(news).to.eql(['tick', 'screen']);
  });
});
