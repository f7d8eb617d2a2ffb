import { expect } from 'chai';
import { GameError } from '../../../games/core/errors.ts';
import { Random } from '../../../games/core/random.ts';
import { replay, seaBattle } from '../../../games/index.ts';
import { completeFleet, shuffleFleet } from '../../../games/sea-battle/arrange.ts';
import {
  answerShot,
  applyAnswer,
  applyPlacing,
  startBattle,
} from '../../../games/sea-battle/battle.ts';
import { asMove, read, write } from '../../../games/sea-battle/notation.ts';
import { fleetFault, misfit, shipCells, surroundings } from '../../../games/sea-battle/ships.ts';
import { viewOf } from '../../../games/sea-battle/view.ts';
import { fc, holds } from '../../support/property.js';
import {
  across,
  anyOptions,
  anySeed,
  down,
  fire,
  placed,
  playOut,
  resolved,
  SMALL,
  SMALL_FLEET,
} from './games.js';

function errorOf(options) {
  try {
    seaBattle.start(options);
  } catch (error) {
    expect(error).to.be.instanceOf(GameError);
    return error;
  }
  expect.fail('The options were accepted.');
}

/** Checks a fleet cell against cell, sharing no logic with the rules' own check. */
function expectLegal({ size, fleet, touching }, ships) {
  expect(ships.map(({ length }) => length).sort()).to.eql([...fleet].sort());
  const decks = ships.flatMap((ship) => shipCells(ship).map((cell) => ({ ...cell, ship })));
  const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const clashes = (a) =>
    decks.some((b) => a.ship !== b.ship && distance(a, b) < (touching ? 1 : 2));
  const isOff = ({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) >= size;
  expect(decks.filter((deck) => clashes(deck) || isOff(deck))).to.eql([]);
}

describe('Sea Battle options', () => {
  it('are the russian game by default', () => {
    const fleet = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
    const expected = {
      preset: 'russian',
      size: 10,
      fleet,
      touching: false,
      shots: 'again',
      solo: false,
    };
    expect(seaBattle.start().view().rules).to.eql(expected);
  });

  it('have a classic preset, which other options override', () => {
    const fleet = [5, 4, 3, 3, 2];
    const expected = {
      preset: 'classic',
      size: 10,
      fleet,
      touching: true,
      shots: 'single',
      solo: false,
    };
    expect(resolved({ preset: 'classic' })).to.eql(expected);
    expect(resolved({ preset: 'classic', size: 8 })).to.eql({ ...expected, size: 8 });
  });

  it('take a fleet in any order, as people type it', () => {
    expect(resolved({ fleet: ' 2, 5；3 ' })).to.eql(resolved({ fleet: [5, 3, 2] }));
  });

  it('refuse sizes and fleets past the limits, and name the option', () => {
    for (const size of [4, 17, 9.5]) expect(errorOf({ size }).option).to.equal('size');
    for (const fleet of [[], [0], [11], Array(21).fill(1)]) {
      expect(errorOf({ fleet })).to.include({ code: 'bad-option', option: 'fleet' });
    }
    expect(errorOf({ size: 6, fleet: [7] }).message).to.match(/"7".*6/);
  });

  it('accept a fleet that only just fits, and refuse one more ship as too crowded', () => {
    for (const options of [
      { size: 5, fleet: Array(9).fill(1) },
      { size: 5, fleet: [5, 5, 5] },
      { size: 5, fleet: [4, 4, 4, 4, 4, 4, 1], touching: true },
      { size: 16, fleet: Array(16).fill(16), touching: true },
    ]) {
      expectLegal(options, shuffleFleet(resolved(options), Random.from(1)));
      const error = errorOf({ ...options, fleet: [...options.fleet, 1] });
      expect(error).to.include({ code: 'too-crowded', option: 'fleet' });
    }
  });

  it('refuse a fleet whose area fits but whose shapes do not', () => {
    expect(errorOf({ size: 8, fleet: [7, 7, 7, 7, 3] }).code).to.equal('too-crowded');
  });
});

describe('Sea Battle placing', () => {
  const small = resolved(SMALL);

  it('goes player 0 first, ships in any order, and then player 0 shoots', () => {
    const match = seaBattle.start(SMALL);
    expect(match.view()).to.include({ player: 0, phase: 'placing', shotsLeft: 0 });
    match.play({ fleet: SMALL_FLEET.toReversed() });
    expect(match.view()).to.include({ player: 1, phase: 'placing' });
    match.play({ fleet: SMALL_FLEET });
    expect(match.view()).to.include({ player: 0, phase: 'shooting', shotsLeft: 1 });
    expect(match.view().own).to.eql(['SSS..', '.....', 'S...S', 'S....', '.....']);
  });

  it('refuses an illegal fleet and says why', () => {
    const withThird = (...ships) => ({ fleet: [...SMALL_FLEET.slice(0, 2), ...ships] });
    for (const [move, reason] of [
      [withThird(across(5, 2, 1)), 'off-field'],
      [withThird(across(1, 0, 1)), 'overlap'],
      [withThird(across(3, 0, 1)), 'touching'],
      [withThird(across(3, 1, 1)), 'touching'],
      [withThird(across(3, 4, 2)), 'no-such-ship'],
      [withThird(across(3, 4, 1e12)), 'no-such-ship'],
      [withThird(), 'incomplete-fleet'],
      [withThird(across(4.5, 2, 1)), 'malformed'],
      [withThird({ ...across(4, 2, 1), vertical: 'no' }), 'malformed'],
      [{ fleet: new Array(3) }, 'malformed'],
      [{ x: 0, y: 0 }, 'fleet-expected'],
    ]) {
      expect(seaBattle.start(SMALL).play(move)).to.eql({ ok: false, reason });
    }
    expect(placed().play({ fleet: SMALL_FLEET }).reason).to.equal('already-placed');
  });

  it('lets ships touch, but never overlap, when touching is on', () => {
    const rules = { ...small, touching: true };
    expect(misfit(rules, [across(0, 0, 3)], across(0, 1, 2))).to.equal(undefined);
    expect(misfit(rules, [across(0, 0, 3)], down(0, 0, 2)).reason).to.equal('overlap');
  });

  it('names the cells at fault', () => {
    const cells = (ship) => misfit(small, [across(0, 0, 3)], ship).cells;
    expect(cells(across(4, 4, 2))).to.eql([{ x: 5, y: 4 }]);
    expect(cells(down(2, 0, 2))).to.eql([{ x: 2, y: 0 }]);
    expect(cells(across(3, 1, 2))).to.eql([{ x: 3, y: 1 }]);
  });

  it('cuts the surroundings of a ship at the edge', () => {
    expect(surroundings(down(4, 3, 2), 5).map(({ x, y }) => `${x}${y}`)).to.eql(
      '32 42 33 34'.split(' '),
    );
  });

  it('shuffles legal fleets, and completes any part of one without moving it', () => {
    holds(anyOptions, anySeed, fc.nat(8), (given, seed, kept) => {
      const options = resolved(given);
      const random = Random.from(seed);
      const fleet = shuffleFleet(options, random);
      expectLegal(options, fleet);
      const part = random.shuffled(fleet).slice(0, kept);
      const completed = completeFleet(options, part, random);
      expectLegal(options, completed);
      expect(completed.slice(0, part.length)).to.eql(part);
    });
  });

  it('shuffles a dense fleet in many ways', () => {
    const options = resolved({ size: 7 });
    const fleets = Array.from({ length: 20 }, (_, seed) =>
      shuffleFleet(options, Random.from(seed)),
    );
    for (const fleet of fleets) expectLegal(options, fleet);
    expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).to.be.above(15);
  });

  it('says so when the ships placed leave no room for the rest', () => {
    const options = resolved({ size: 5, fleet: [5, 5, 5] });
    expect(completeFleet(options, [across(0, 1, 5)], Random.from(0))).to.equal(undefined);
  });
});

describe('Sea Battle shooting', () => {
  it('marks a miss and passes the turn', () => {
    const match = placed();
    const event = { type: 'shot', player: 0, x: 4, y: 0, result: 'miss', water: [] };
    expect(fire(match, '40')).to.eql(event);
    expect(match.turn).to.equal(1);
    expect([match.view(0).target[0], match.view(1).own[0]]).to.eql(['....o', 'SSS.o']);
  });

  it('marks a hit, which earns another shot', () => {
    const match = placed();
    expect(fire(match, '10').result).to.equal('hit');
    expect(match.turn).to.equal(0);
    expect([match.view(0).target[0], match.view(1).own[0]]).to.eql(['.x...', 'SxS..']);
  });

  it('announces a sunk ship and marks the water round it, keeping misses as they are', () => {
    const match = placed();
    const event = fire(match, '12 44 02 03');
    expect(event).to.deep.include({ result: 'sunk', ship: down(0, 2, 2) });
    expect(event.water.map(({ x, y }) => `${x}${y}`)).to.eql('01 11 13 04 14'.split(' '));
    expect(match.view()).to.deep.include({
      player: 0,
      target: ['.....', '--...', '#o...', '#-...', '--...'],
      afloat: [3, 1],
      sunk: [down(0, 2, 2)],
    });
    expect(match.view().history.map(Object.values).join(' ')).to.equal(
      '0,1,2,miss 1,4,4,miss 0,0,2,hit 0,0,3,sunk',
    );
  });

  it('refuses opened, marked and outside cells at no cost', () => {
    const match = placed();
    fire(match, '44 44 42 00');
    const reason = (x, y) => match.play({ x, y }).reason;
    const opened = [reason(4, 4), reason(4, 2), reason(0, 0), reason(3, 3)];
    expect(opened).to.eql(Array(4).fill('already-open'));
    expect([reason(5, 0), reason(0, -1)]).to.eql(['off-field', 'off-field']);
    expect(match.turn).to.equal(0);
  });

  it("ends when a fleet is sunk, scores the winner's shots and reveals the fleets", () => {
    const match = placed();
    fire(match, '44 44 43 00 10 20 02 03');
    expect([match.outcome, match.view(0).revealed]).to.eql([null, null]);
    fire(match, '42');
    expect(match.outcome).to.eql({ winners: [1], score: 7, reason: 'fleet-sunk' });
    expect(match.view(0)).to.deep.include({ phase: 'over', shotsLeft: 0, revealed: SMALL_FLEET });
    expect(match.play({ x: 2, y: 2 }).reason).to.equal('game-over');
  });

  it('gives one shot a turn under single, hit or miss', () => {
    const match = placed({ shots: 'single' });
    const turns = ['00', '42', '44'].map((shot) => fire(match, shot).player);
    expect([...turns, match.turn]).to.eql([0, 1, 0, 1]);
  });

  it('gives a shot for each ship the shooter has afloat under salvo', () => {
    const match = placed({ shots: 'salvo' });
    const states = '42 44 00 44 10 22'.split(' ').map((shot) => {
      const { turn, shotsLeft } = match.view();
      fire(match, shot);
      return `${turn}:${shotsLeft}`;
    });
    expect(states).to.eql(['0:3', '0:2', '0:1', '1:2', '1:1', '0:3']);
  });

  it("shows just the sunk ship's cells, and no water, where ships may touch", () => {
    const match = placed({ touching: true }, [across(0, 0, 3), across(3, 0, 2), across(0, 1, 1)]);
    expect(fire(match, '20 30 40')).to.deep.include({ ship: across(3, 0, 2), water: [] });
    expect(match.view().target.slice(0, 2)).to.eql(['..x##', '.....']);
  });
});

describe('Sea Battle with the fleets apart', () => {
  const HIT = { result: 'hit' };
  const sunk = (ship) => ({ result: 'sunk', ship });

  /** The refusal of the last of player 0's shots, each as `[x, y, answer]`. */
  function reasonAfter(options, ...shots) {
    let step = applyPlacing(applyPlacing(startBattle(resolved({ ...SMALL, ...options }))).battle);
    for (const [x, y, answer] of shots) {
      expect(step.ok).to.equal(true);
      step = applyAnswer({ ...step.battle, turn: 0 }, { x, y }, answer);
    }
    return step.reason;
  }

  it('gives the same views and outcome as a match that knows both', () => {
    holds(anyOptions, anySeed, (options, seed) => {
      const fleets = [];
      let battle = startBattle(resolved(options));
      const match = playOut(options, 'normal', seed, (_, move) => {
        if (move.fleet) fleets.push(move.fleet);
        const answer = move.fleet ? null : answerShot(battle, fleets[1 - battle.turn], move);
        battle = (move.fleet ? applyPlacing(battle) : applyAnswer(battle, move, answer)).battle;
      });
      expect(viewOf(battle, 1, fleets[1], fleets[0])).to.eql(match.view(1));
      expect(battle.outcome).to.eql(match.outcome);
    });
  });

  it('refuses answers that the marks contradict', () => {
    const misses = Array.from({ length: 20 }, (_, at) => [
      at % 5,
      (at / 5) | 0,
      { result: 'miss' },
    ]);
    for (const [options, ...shots] of [
      [{}, [0, 0, sunk(across(0, 0, 2))]],
      [{}, [0, 0, sunk(across(2, 2, 1))]],
      [{}, [0, 0, sunk(across(0, 0, 1e12))]],
      [{}, [0, 0, sunk(across(0, 0, 1))], [4, 4, sunk(across(4, 4, 1))]],
      [{}, [0, 0, HIT], [1, 0, sunk(across(1, 0, 1))]],
      [{}, [0, 0, HIT], [1, 1, HIT]],
      [{ fleet: [2] }, [0, 0, HIT], [1, 0, HIT]],
      [{}, ...misses],
    ]) {
      expect(reasonAfter(options, ...shots)).to.equal('impossible-answer');
    }
  });
});

describe('every game of Sea Battle', () => {
  it('replays from its record to the same views', () => {
    holds(anyOptions, anySeed, (options, seed) => {
      const match = playOut(options, 'easy', seed);
      const again = replay(match.record);
      expect([again.view(0), again.view(1)]).to.eql([match.view(0), match.view(1)]);
    });
  });

  it('is unchanged by a refused move, and by changes to a view, a move or an event', () => {
    const anyCell = fc.record({ x: fc.integer({ min: -1, max: 5 }), y: fc.nat(5) });
    const anyMove = fc.oneof({ arbitrary: anyCell, weight: 4 }, fc.anything({ maxDepth: 1 }));
    const wreck = (value) => {
      for (const key of value instanceof Object ? Object.keys(value) : []) {
        wreck(value[key]);
        value[key] = 0;
      }
    };
    holds(fc.array(anyMove, { minLength: 40, maxLength: 40 }), (moves) => {
      const fleet = structuredClone(SMALL_FLEET);
      const match = placed({}, fleet);
      const snapshot = () => JSON.stringify([match.record, match.view(0), match.view(1)]);
      for (const move of moves) {
        const before = snapshot();
        const played = match.play(move);
        const expected = played.ok ? snapshot() : before;
        wreck([played, fleet, match.view(0), match.view(1)]);
        expect(snapshot()).to.equal(expected);
      }
    });
  });

  it('shows a player the same, wherever the ships that were not hit lie', () => {
    let compared = 0;
    holds(anyOptions, anySeed, (given, seed) => {
      const options = resolved(given);
      const random = Random.from(seed);
      const [own, ...hidden] = [0, 1, 2].map(() => shuffleFleet(options, random));
      const matches = hidden.map((fleet) => {
        const match = seaBattle.start(options);
        match.play({ fleet: own });
        match.play({ fleet });
        return match;
      });
      const bot = seaBattle.bot('easy', seed);
      while (!matches[0].outcome) {
        expect(matches[0].view(0)).to.eql(matches[1].view(0));
        compared++;
        const move = bot(matches[0].view());
        const [first, second] = matches.map((match) => JSON.stringify(match.play(move)));
        if (first !== second) break;
      }
    });
    expect(compared).to.be.above(100);
  });

  it('reads any token of a record without throwing, and no junk as a fleet', () => {
    holds(fc.string(), (token) => {
      expect(() => read(token)).not.to.throw();
    });
    // Random text is never a whole fleet, so the junk goes into one, in each place in turn.
    const token = write({ fleet: SMALL_FLEET });
    const isFleet = (text) => {
      const fleet = asMove(read(text))?.fleet;
      return fleet !== undefined && fleetFault(resolved(SMALL), fleet) === undefined;
    };
    expect(isFleet(token)).to.equal(true);
    const damaged = [...token].flatMap((_, index) => [
      ...['', 'z', '_', '00'].map((junk) => token.slice(0, index) + junk + token.slice(index + 1)),
      token.slice(0, index),
      token + token.slice(index),
    ]);
    expect(damaged.filter(isFleet)).to.eql([]);
  });
});
