import { expect } from 'chai';
import { PX } from '../../../games/tanks/units.ts';
import { facing, FIRE, Scene, slaughter } from './scene.js';

const UP = { drive: 'up', fire: false };

describe('a maze', () => {
  describe('driving', () => {
    it('goes at 0.75 px a tick, and stops flush with the edge', () => {
      const scene = facing();
      scene.run(4, UP);
      expect(scene.seen()).to.include({ x: 48, y: 77, vy: -0.75, size: 16 });
      scene.run(200, UP);
      expect(scene.seen()).to.include({ y: 0, vy: 0 });
    });

    for (const [tile, y] of Object.entries({ '#': 64, '@': 64, '~': 64, '%': 35, _: 35 })) {
      it(`${y === 64 ? 'stops flush with' : 'crosses'} ${tile}`, () => {
        const scene = facing(tile);
        scene.run(60, UP);
        expect(scene.seen().y).to.equal(y);
      });
    }

    it('snaps to the nearest 8 px on a quarter turn, and not on reversing', () => {
      const after = (ticks, drive) => {
        const scene = facing();
        scene.run(ticks, UP);
        scene.run(1, { drive });
        return scene.seen().y;
      };
      expect([after(4, 'left'), after(8, 'right'), after(8, 'down')]).to.deep.equal([
        80, 72, 74.75,
      ]);
    });

    it('snaps to the other side when the nearest is in a wall', () => {
      const scene = facing('#');
      scene.put(scene.player, 48, 16);
      scene.run(1, { drive: 'down', fire: true });
      scene.run(60, { drive: 'down' });
      // It is 4 px into the hole that it shot, where the lane at 40 is nearest by rounding.
      expect(scene.seen().y).to.equal(36);
      scene.run(1, { drive: 'left' });
      expect(scene.seen().y).to.equal(32);
    });

    it('slides on over ice when let go, and not over ground', () => {
      const slid = (tile) => {
        const scene = facing(tile);
        scene.run(34, UP);
        const { y } = scene.seen();
        scene.run(60);
        expect(scene.seen().vy).to.equal(0);
        return y - scene.seen().y;
      };
      expect([slid('.'), slid('_')]).to.deep.equal([0, 15]);
    });

    it('is blocked by an enemy, whose touch is harmless', () => {
      const scene = facing();
      scene.state.freeze = 999;
      scene.addEnemy(48, 48);
      scene.run(60, UP);
      expect(scene.seen().y).to.equal(64);
    });
  });

  describe('a shell', () => {
    it('takes 16 px by 4 px of brick, from any side and at either speed', () => {
      for (const drive of ['up', 'down', 'left', 'right']) {
        for (const stars of [0, 1]) {
          const map = ['E#####B', '.#####.', '.#...#.', '.#.1.#.', '.#...#.', '.#####.', '.......'];
          const scene = Scene.quiet({ preset: 'campaign', map });
          const before = scene.view(0).terrain;
          scene.player.stars = stars;
          scene.run(1, { drive, fire: true });
          expect(scene.until('shell-hit').target).to.equal('brick');
          const gone = scene
            .view(0)
            .terrain.flatMap((row, y) =>
              [...row].flatMap((p, x) => (p === before[y][x] ? [] : [[x, y]])),
            );
          const depth = drive === 'up' || drive === 'left' ? 7 : 20;
          const across = drive === 'left' || drive === 'right';
          expect(gone).to.deep.equal(
            [12, 13, 14, 15].map((at) => (across ? [depth, at] : [at, depth])),
          );
        }
      }
    });

    it('goes through a tile of brick in four shots, even from touching it', () => {
      const scene = facing('#');
      scene.put(scene.player, 48, 64);
      const hits = Array.from({ length: 5 }, () => scene.until('shell-hit', FIRE).target);
      expect(hits).to.deep.equal(['brick', 'brick', 'brick', 'brick', 'edge']);
    });

    for (const [tile, target] of Object.entries({
      '@': 'steel',
      '~': 'edge',
      '%': 'edge',
      _: 'edge',
    })) {
      it(`${target === 'edge' ? 'flies over' : 'is stopped by'} ${tile} and leaves it whole`, () => {
        const scene = facing(tile);
        const { terrain } = scene.state;
        expect(scene.until('shell-hit', FIRE).target).to.equal(target);
        expect(scene.state.terrain).to.equal(terrain);
      });
    }

    it('flies at 2 px a tick, and is the only one of its tank', () => {
      const scene = facing();
      scene.run(30, FIRE);
      expect(scene.view(0).shells.map(({ vy }) => vy)).to.deep.equal([-2]);
    });

    it('cancels an opposing one, however fast and from whatever distance', () => {
      for (let y = 0; y < 8; y++) {
        const scene = facing();
        scene.player.stars = 1;
        scene.addShell(54, y, 'down', 4);
        expect(scene.until('shell-hit', FIRE).target).to.equal('shell');
        expect(scene.view(0).shells).to.have.length(0);
      }
    });

    it('passes one of its own side', () => {
      const scene = facing();
      scene.addShell(10, 20, 'right');
      scene.addShell(50, 20, 'left');
      expect(scene.until('shell-hit').target).to.equal('edge');
    });

    it('loses the game by hitting the base, whatever lives are left', () => {
      const scene = facing();
      for (let shot = 0; shot < 4; shot++) {
        scene.addShell(60, 102, 'right');
        scene.until('shell-hit');
      }
      scene.addShell(60, 102, 'right');
      expect(scene.until('base-lost')).to.include({ x: 104, y: 104 });
      expect(scene.outcome).to.deep.equal({ winners: [], score: 0, reason: 'base-lost' });
    });
  });

  describe('enemies', () => {
    const KINDS = {
      basic: [0.5, 2, 1, 100],
      fast: [1, 2, 1, 200],
      gunner: [0.5, 4, 1, 300],
      armored: [0.5, 2, 4, 400],
    };
    for (const [kind, [speed, shell, hits, points]] of Object.entries(KINDS)) {
      it(`${kind}: drives at ${speed}, shoots at ${shell}, takes ${hits} and gives ${points}`, () => {
        const scene = facing();
        const enemy = scene.addEnemy(16, 1, { kind, reload: 0, vy: 1 });
        scene.run(1);
        expect([scene.seen(enemy).vy, scene.view(0).shells[0].vy]).to.deep.equal([speed, shell]);
        scene.state.freeze = 999;
        scene.put(enemy, 48, 32);
        for (let hit = 1; hit < hits; hit++) {
          while (scene.until('shell-hit', FIRE).target !== 'armor');
          expect(scene.seen(enemy).armor).to.equal(hits - hit);
        }
        expect(scene.until('enemy-destroyed', FIRE)).to.include({ kind, points });
        expect(scene.view(0).score).to.equal(points);
      });
    }

    it('come 4 at once, or 6 against two players, unless atOnce is given', () => {
      const most = (options) => {
        const scene = new Scene({ preset: 'campaign', lives: 99, spawnTicks: 60, ...options });
        scene.run(600);
        return scene.enemies.length;
      };
      expect([most({}), most({ seats: 2 }), most({ seats: 2, atOnce: 4 })]).to.deep.equal([
        4, 6, 4,
      ]);
    });

    it('come through each gate in turn, 3 s apart and closer in later stages', () => {
      const arrivals = (stage) => slaughter(new Scene({ preset: 'campaign', stage })).enemies;
      const [first, last] = [arrivals(1), arrivals(12)];
      expect(first).to.have.length(20);
      expect(first.slice(0, 4).map(({ x }) => x / PX)).to.deep.equal([0, 96, 192, 0]);
      expect([first[1].tick - first[0].tick, last[1].tick - last[0].tick]).to.deep.equal([180, 98]);
    });

    it('roam, then hunt the player, then raid the base', () => {
      const scene = facing('.', { lives: 99 });
      const enemy = scene.addEnemy(0, 0);
      const plan = new Set();
      for (let second = 0; second < 60; second++, scene.run(60)) plan.add(enemy.behavior);
      expect([...plan]).to.deep.equal(['roam', 'hunt', 'raid']);
    });

    it('when expert find the long way round, and shoot through brick to the base', () => {
      const map = [
        'E......',
        '@@@@@@.',
        '.......',
        '.@@@@@@',
        '..#...#',
        '@@@@@@#',
        '1~....#',
        '@@B####',
      ];
      const scene = Scene.quiet({ preset: 'campaign', wits: 'expert', map });
      scene.addEnemy(0, 0, { behavior: 'raid', reload: 0 });
      expect(scene.until('base-lost').ticks).to.be.below(3600);
    });
  });
});
