import { expect } from 'chai';
import { GameError } from '../../../games/core/errors.ts';
import { defineGame } from '../../../games/core/match.ts';
import { openRecord } from '../../../games/core/open-record.ts';
import { LEVELS } from '../../../games/core/rules.ts';
import { bots } from '../../../games/tanks/bots/index.ts';
import { hashState } from '../../../games/tanks/hash.ts';
import { asMove, read, write } from '../../../games/tanks/notation.ts';
import { rules } from '../../../games/tanks/rules.ts';
import { DIRECTIONS } from '../../../games/tanks/units.ts';
import { fc, holds } from '../../support/property.js';
import { playChecked, randomScene, wildPlayer } from './invariants.js';
import { FIRE, IDLE, Scene } from './scene.js';

const tanks = defineGame(rules, bots);
const seeds = (count) => [...Array(count).keys()];

describe('tank options', () => {
  const MAP = 'E...E/.###./.#B#./...../1...2';
  const REFUSED = [
    [{ atOnce: 76 }, /atOnce.*"76".*at most 75/],
    [{ atOnce: 10_001, fieldWidth: 8192, fieldHeight: 8192 }, /atOnce.*10000/],
    [{ enemies: 100_001 }, /enemies.*100000/],
    [{ lives: 100 }, /lives.*99/],
    [{ spawnTicks: 3601 }, /spawnTicks.*3600/],
    [{ fieldWidth: 159 }, /fieldWidth.*160 to 8192/],
    [{ fieldHeight: 8193 }, /fieldHeight.*160 to 8192/],
    [{ stage: 13 }, /stage.*1 to 12/],
    [{ preset: 'duel', seats: 1 }, /seats.*2 in a duel/],
    [{ preset: 'duel', enemies: 3 }, /enemies.*0 in a duel/],
    [{ map: 'E..1/..../..../....' }, /5 to 64/],
    [{ map: MAP.replace('B', '?') }, /row 3, column 3: "\?"/],
    [{ map: `${MAP}.` }, /row 5, column 6/],
    [{ map: MAP.replace('2', '1') }, /row 5, column 5: a second start for player 1/],
    [{ map: MAP.replace('2', 'B') }, /row 5, column 5: a second base/],
    [{ map: MAP.replace('1', '.') }, /no start for player 1/],
    [{ map: MAP.replace('2', '.'), seats: 2 }, /no start for player 2/],
    [{ map: MAP.replace('B', '.'), preset: 'campaign' }, /no base/],
    [{ map: MAP.replace(/E/g, '.') }, /no enemy gate/],
    [{ map: 'E..@E/....@/...../...../1....' }, /row 1, column 5: .*neither reach nor shoot/],
    [{ map: '1.@../..@../..@../..@../..@.2', preset: 'duel' }, /row 5, column 5/],
  ];
  for (const [options, message] of REFUSED) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => tanks.start(options)).to.throw(GameError, message);
    });
  }

  const ADVICE = [
    [MAP.replace('E...E', 'E..E'), /^map, row 1, column 5: .* 4 cells, but row 2 has 5\. Add 1,/],
    [`${MAP}..`, /^map, row 5, column 6: .* 7 cells, but row 1 has 5\. Remove 2, [^.]*\.$/],
    [MAP.replace('1...2', '1   2'), /row 5.*A space is not a cell: write "\."/],
    [MAP.replace('B', 'w'), /"W" is not allowed\. Use \. for ground, # brick, @ steel, ~ water/],
    ['E.1/.B./.../...', /^map has 3 columns and 4 rows.*: add 2 columns and add 1 row\.$/],
    [`${MAP}${'/.....'.repeat(61)}`, /: remove 2 rows\.$/],
    [MAP.replaceAll('/', ' '), /^map has 25 columns and 1 row.*"\/" or a line break/],
    [MAP.replace('B', '.'), /^map has no base: put "B" where/],
    [MAP.replace(/[1BE]/g, '.'), /player 1 and no base and no enemy gate: put "1" .*"B" .*"E" /],
    [MAP.replace('2', 'B'), /Keep only one "B": the other is at row 3, column 3\.$/],
    ['E..@E/....@/..B../...../1....', /gate is cut off from player 1, at row 5, column 1.*steel/],
  ];
  for (const [map, message] of ADVICE) {
    it(`says how to mend the map ${map.slice(0, 40)}`, () => {
      expect(() => tanks.start({ preset: 'campaign', map })).to.throw(GameError, message);
    });
  }

  it('accepts a gate behind brick, or across water', () => {
    for (const wall of '#~') {
      expect(tanks.start({ map: `E${wall}.../${wall}..../...../...../1....` }).outcome).to.equal(
        null,
      );
    }
  });

  it('reads a map as people type it, and shows it at 4 px a character', () => {
    const typed = `\n${MAP.toLowerCase()
      .replace(/\w|[.#]/g, ' $&')
      .replace(/\//g, '\r\n')}\n`;
    const { terrain, width, rules: resolved } = tanks.start({ map: typed }).view();
    expect(resolved.map).to.deep.equal(MAP.split('/'));
    expect([width, terrain.length]).to.deep.equal([80, 20]);
    expect([terrain[0], terrain[8]]).to.deep.equal(['.'.repeat(20), '....####BBBB####....']);
  });

  it('starts the largest field and the largest map', () => {
    const field = { fieldWidth: 3200, fieldHeight: 3200, atOnce: 10_000, enemies: 100_000 };
    expect(tanks.start({ ...field, spawnTicks: 0 }).view().tanks.length).to.be.within(9900, 10_001);
    const map = ['E', ...Array(62).fill('.'), '1'].map((row) => row.padEnd(64, '#'));
    expect(tanks.start({ map }).view().width).to.equal(1024);
  });

  it('settles on options that settle on themselves', () => {
    for (const options of [
      {},
      { preset: 'campaign', seats: 2 },
      { preset: 'duel' },
      { map: MAP },
    ]) {
      const resolved = tanks.start(options).view().rules;
      expect(tanks.start(resolved).view().rules).to.deep.equal(resolved);
    }
  });
});

describe('a tank match', () => {
  it("advances on the last seat's move, and shows no pending one", () => {
    const match = tanks.start({ seats: 2 });
    const before = [match.view(0), match.view(1)];
    expect(match.play({ drive: 'left', fire: true })).to.deep.equal({ ok: true, events: [] });
    expect([match.turn, match.view(0), match.view(1)]).to.deep.equal([1, ...before]);
    match.play(IDLE);
    expect([match.turn, match.view().tick, match.view().shells.length]).to.deep.equal([0, 1, 1]);
  });

  it('refuses a malformed move and changes nothing', () => {
    const scene = new Scene();
    const hash = hashState(scene.state);
    for (const move of [null, 'up', {}, [], { drive: 'north' }, { drive: 0 }, { fire: 'yes' }]) {
      expect(scene.play(move)).to.deep.equal({ ok: false, reason: 'malformed' });
    }
    expect(hashState(scene.state)).to.equal(hash);
  });

  it('reads each move that it writes, and no other token', () => {
    const moves = [null, ...DIRECTIONS].flatMap((drive) =>
      [true, false].map((fire) => ({ drive, fire })),
    );
    expect(moves.map(write).map(read)).to.deep.equal(moves);
    holds(
      fc.string({ maxLength: 2 }),
      (token) => !asMove(read(token)) || write(read(token)) === token,
    );
  });

  it('gives views of plain JSON that share nothing with the game', () => {
    for (const seed of seeds(5)) {
      const scene = randomScene(seed);
      scene.run(400, wildPlayer(seed), wildPlayer(seed));
      const [view, hash] = [scene.view(0), hashState(scene.state)];
      expect(JSON.parse(JSON.stringify(view))).to.deep.equal(view);
      for (const part of [view.terrain, view.lives, view.rules.map ?? []]) part.length = 0;
      for (const part of [view.rules, ...view.tanks, ...view.warnings]) part.x = part.lives = -1;
      expect(hashState(scene.state)).to.equal(hash);
    }
  });

  it('plays the same from a copy, after an undo and from its record', () => {
    for (const seed of seeds(10)) {
      const scene = randomScene(seed);
      const player = wildPlayer(seed);
      scene.run(500, player, player);
      const [copy, from] = [rules.copy(scene.state), scene.position];
      scene.run(400, player, player);
      const hash = hashState(scene.state);
      for (let at = from; at < scene.position; at++) rules.play(copy, scene.moveAt(at));
      const replayed = openRecord([rules], scene.record);
      replayed.seek(replayed.length);
      const last = scene.moveAt(scene.position - 1);
      scene.undo();
      scene.play(last);
      expect([copy, replayed.state, scene.state].map(hashState)).to.deep.equal([hash, hash, hash]);
    }
  });

  it('hashes differently for a difference anywhere', () => {
    const { state } = new Scene({ preset: 'campaign', spawnTicks: 0 });
    const changes = [
      () => {},
      (copy) => copy.dice++,
      (copy) => copy.tanks.sprites[2].x++,
      (copy) => copy.seats[0].lives++,
      (copy) => (copy.terrain = copy.terrain.with(0, '#')),
    ];
    const hashes = changes.map((change) => {
      const copy = rules.copy(state);
      change(copy);
      return hashState(copy);
    });
    expect(new Set(hashes).size).to.equal(changes.length);
    expect(hashes[0]).to.equal(hashState(state));
  });

  it('is fair and solid in every tick', () => {
    const played = seeds(20).map((seed) => playChecked(randomScene(seed), wildPlayer(seed), 1200));
    expect(played.reduce((sum, ticks) => sum + ticks)).to.be.above(15_000);
  });

  it('is lost by a player who does nothing, in the arena and in every stage', () => {
    const games = seeds(12).flatMap((at) => {
      const wits = LEVELS[at % 3];
      return [{ wits }, { wits, preset: 'campaign', stage: at + 1 }];
    });
    games.forEach((options, seed) => {
      const scene = new Scene(options, seed);
      scene.run(30_000);
      expect(scene.outcome?.winners, JSON.stringify(options)).to.deep.equal([]);
    });
  });
});

describe('the tank bots', () => {
  it('depend on level, seed and view alone', () => {
    for (const seed of seeds(6)) {
      const level = LEVELS[seed % 3];
      const [scene, veteran] = [randomScene(seed), tanks.bot(level, seed)];
      const seen = [];
      const watched = (view) => {
        const move = veteran(view);
        if (view.tick % 40 === 0) seen.unshift([JSON.stringify(view), move]);
        return move;
      };
      scene.run(600, watched, watched);
      for (const [view, move] of seen) {
        expect(tanks.bot(level, seed)(JSON.parse(view))).to.deep.equal(move);
      }
    }
  });

  it('the expert wins the default arena', () => {
    const wins = seeds(5).filter((seed) => {
      const scene = new Scene({}, seed);
      scene.run(20_000, tanks.bot('expert', seed));
      return scene.outcome.winners.length;
    });
    expect(wins.length).to.be.at.least(4);
  });

  for (const stage of seeds(12).map((index) => index + 1)) {
    it(`the expert clears stage ${stage}`, () => {
      const scene = new Scene({ preset: 'campaign', stage }, 1);
      expect(scene.until('stage-cleared', tanks.bot('expert', 1)).stage).to.equal(stage);
    });
  }

  it('the expert does not shoot at an enemy through its own base', () => {
    const scene = Scene.quiet({ preset: 'campaign', map: 'E..../...../...../.###./1#B#.' });
    scene.state.freeze = 9999;
    scene.addEnemy(64, 64);
    const { terrain } = scene.state;
    scene.until('enemy-destroyed', tanks.bot('expert'));
    expect(scene.state.terrain).to.deep.equal(terrain);
  });

  it('each level wins a duel against a player who only fires, from either seat', () => {
    LEVELS.forEach((level, index) => {
      const scene = new Scene({ preset: 'duel' });
      const seat = index % 2;
      scene.run(20_000, ...[FIRE, FIRE].with(seat, tanks.bot(level)));
      expect(scene.outcome.winners).to.deep.equal([seat]);
    });
  });
});
