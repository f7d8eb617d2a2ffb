import { expect } from 'chai';
import { PX } from '../../../games/tanks/units.ts';
import { FIRE, Scene } from './scene.js';

const share = (items, item) => items.filter((each) => each === item).length / items.length;

/** Enemies far apart on a wide field, so that each is seen by itself. */
function herd(wits) {
  const field = { fieldWidth: 8192, fieldHeight: 8192, atOnce: 2000, enemies: 2000 };
  const scene = new Scene({ ...field, wits, spawnTicks: 0, strayShells: false, lives: 99 });
  scene.run(1);
  return scene;
}

describe('the arena', () => {
  describe("a player's tank", () => {
    it('drives in four directions, and stops when let go', () => {
      const scene = Scene.quiet();
      const steps = { up: [0, -10], down: [0, 10], left: [-10, 0], right: [10, 0] };
      for (const [drive, [dx, dy]] of Object.entries(steps)) {
        const { x, y } = scene.seen();
        scene.run(8, { drive, fire: false });
        scene.run(8);
        expect(scene.seen()).to.include({ x: x + dx, y: y + dy, facing: drive, vx: 0, vy: 0 });
      }
    });

    it('turns its tracks only while it moves', () => {
      const scene = Scene.quiet();
      scene.run(3);
      expect(scene.player.frame).to.equal(0);
      scene.run(3, { drive: 'up' });
      expect(scene.player.frame).to.equal(1);
    });

    it('wraps round every edge', () => {
      for (const [drive, ticks] of Object.entries({ left: 256, right: 256, up: 192, down: 192 })) {
        const scene = Scene.quiet();
        const { x, y } = scene.seen();
        scene.run(ticks, { drive });
        expect(scene.seen()).to.include({ x, y });
      }
    });

    it('fires the way it faces, and the shell dies at the edge', () => {
      const scene = Scene.quiet();
      scene.run(1, { drive: 'right', fire: true });
      expect(scene.view(0).shells[0]).to.include({ vx: 4, vy: 0, size: 4, player: 0 });
      expect(scene.until('shell-hit')).to.include({ target: 'edge', x: 318 });
      expect(scene.view(0).shells).to.have.length(0);
    });

    it('fires exactly when its view says that it can', () => {
      const scene = Scene.quiet({ fieldHeight: 800 });
      let most = 0;
      for (let tick = 0; tick < 200; tick++) {
        const { canFire } = scene.seen();
        expect(scene.run(1, FIRE).some(({ type }) => type === 'fired')).to.equal(canFire);
        most = Math.max(most, scene.view(0).shells.length);
      }
      expect(most).to.equal(3);
    });

    it("is destroyed by an enemy's shell, which with one life ends the game", () => {
      const scene = Scene.quiet();
      scene.addShell(100, 118, 'right');
      expect(scene.until('player-lost')).to.include({ player: 0, lives: 0, x: 160, y: 120 });
      expect(scene.outcome).to.deep.equal({ winners: [], score: 0, reason: 'destroyed' });
      expect(scene.play(FIRE)).to.deep.equal({ ok: false, reason: 'game-over' });
    });

    it('is destroyed by touching an enemy, whichever drives into the other', () => {
      for (const [vx, drive] of [
        [PX, null],
        [0, 'left'],
      ]) {
        const scene = Scene.quiet();
        scene.addEnemy(120, 112, { vx });
        expect(scene.until('player-lost', { drive }).ticks).to.be.within(13, 17);
      }
    });

    it('returns after losing a life, with a shield of 3 s against shells and enemies', () => {
      const scene = Scene.quiet({ lives: 2 });
      scene.addShell(148, 118, 'right');
      expect(scene.until('player-returned')).to.include({ player: 0, lives: 1 });
      expect(scene.seen().shield).to.equal(180);
      scene.addShell(140, 118, 'right');
      const enemy = scene.addEnemy(180, 112, { vx: -PX });
      scene.run(30);
      expect(enemy.vx).to.equal(PX);
      scene.run(150);
      expect(scene.seen().shield).to.equal(0);
      expect(scene.view(0).lives).to.deep.equal([1]);
    });

    it('returns beside its start when an enemy stands there', () => {
      const scene = Scene.quiet({ lives: 2 });
      scene.addShell(148, 118, 'right');
      scene.until('player-lost');
      scene.addEnemy(152, 112);
      scene.until('player-returned');
      expect(scene.state.tanks.touching(scene.player)).to.equal(undefined);
    });

    it('neither harms its partner nor passes through it', () => {
      const scene = Scene.quiet({ seats: 2 });
      expect(scene.until('shell-hit', { drive: 'right', fire: true }).target).to.equal('tank');
      scene.run(60, { drive: 'right' });
      const [first, second] = scene.view(0).tanks;
      expect(second.x - first.x).to.be.within(16, 17.25);
    });
  });

  describe('winning', () => {
    it('comes with the last enemy, for every seat', () => {
      const scene = Scene.quiet({ enemies: 2, seats: 2 });
      scene.addEnemy(136, 20);
      scene.addEnemy(136, 60);
      expect(scene.until('enemy-destroyed', FIRE)).to.include({ points: 100, player: 0, y: 68 });
      expect(scene.outcome).to.equal(null);
      scene.until('enemy-destroyed', FIRE);
      expect(scene.outcome).to.deep.equal({ winners: [0, 1], score: 200, reason: 'cleared' });
    });

    it('is beaten by losing on the same tick', () => {
      const scene = Scene.quiet({ enemies: 1 });
      scene.addEnemy(152, 94);
      scene.addShell(148, 118, 'right');
      scene.run(1, FIRE);
      expect(scene.outcome).to.deep.equal({ winners: [], score: 100, reason: 'destroyed' });
    });

    it('does not come with no enemies, where only the limit on ticks ends the game', () => {
      const scene = Scene.quiet({ enemies: 0, ticks: 50 });
      scene.run(99);
      expect([scene.view(0).tick, scene.outcome.reason]).to.deep.equal([50, 'time']);
    });
  });

  describe('arrivals', () => {
    it('are 20 enemies at random places, never more than atOnce, spawnTicks apart', () => {
      const scene = new Scene({ atOnce: 3, spawnTicks: 40, lives: 99, strayShells: false });
      const appeared = [];
      while (!scene.outcome) {
        scene.player?.set({ shield: 9 });
        const { tick } = scene.state;
        const event = scene.run(1).find(({ type }) => type === 'enemy-appeared');
        if (event) appeared.push({ ...event, tick });
        if (scene.enemies.length > 3) throw new Error('There are too many at once.');
        if (tick > 400 && tick % 50 === 0 && scene.enemies.length) {
          const { x, y } = scene.seen(scene.enemies[0]);
          scene.addShell(x + 6, y + 6, 'up').player = 0;
        }
      }
      expect(new Set(appeared.map(({ x, y }) => `${x} ${y}`)).size).to.equal(20);
      expect(appeared.slice(0, 3).map(({ tick }) => tick)).to.deep.equal([60, 100, 140]);
    });

    it('fill the field at once when spawnTicks is 0', () => {
      expect(new Scene({ atOnce: 15, spawnTicks: 0 }).enemies).to.have.length(15);
    });

    it('wait for a later tick when there is no safe place', () => {
      const tight = { fieldWidth: 160, fieldHeight: 160, atOnce: 25, enemies: 25, seats: 2 };
      const scene = new Scene({ ...tight, spawnTicks: 0, lives: 99 });
      expect(scene.enemies.length).to.be.below(25);
      scene.run(1500);
      expect(scene.enemies).to.have.length(25);
    });

    it('are called off if a player comes too near the mark', () => {
      const scene = new Scene();
      scene.run(1);
      const [{ x, y }] = scene.view(0).warnings;
      scene.put(scene.player, x, y);
      scene.run(70);
      expect(scene.view(0)).to.deep.include({ warnings: [], enemiesLeft: 20, lives: [1] });
      expect(scene.enemies).to.have.length(0);
    });

    it('include stray shells, unless strayShells is off', () => {
      const shots = (strayShells) =>
        new Scene({ enemies: 0, lives: 99, strayShells })
          .run(1000)
          .filter(({ type }) => type === 'fired');
      expect(shots(true)).to.not.have.length(0);
      expect(shots(false)).to.have.length(0);
    });
  });

  describe('an enemy', () => {
    it('bounces off the edges', () => {
      const scene = Scene.quiet();
      const enemy = scene.addEnemy(2, 2, { vx: -PX, vy: -PX });
      scene.run(8);
      expect(scene.seen(enemy)).to.include({ x: 5, y: 5, vx: 1, vy: 1 });
    });

    it('swaps velocities with one that it meets, and coasts for half a second', () => {
      const scene = Scene.quiet();
      const a = scene.addEnemy(40, 40, { vx: 100, vy: 10 });
      const b = scene.addEnemy(56, 40, { vx: -60, vy: 30 });
      scene.run(30);
      expect(a).to.include({ vx: -60, vy: 30, behavior: 'coast' });
      expect(b).to.include({ vx: 100, vy: 10, behavior: 'coast' });
      scene.run(2);
      expect([a.behavior, b.behavior]).to.not.include('coast');
    });

    it("stops another's shell, unharmed", () => {
      const scene = Scene.quiet();
      scene.addEnemy(40, 40);
      scene.addShell(20, 46, 'right');
      expect(scene.until('shell-hit').target).to.equal('tank');
      expect(scene.enemies).to.have.length(1);
    });

    it('picks chase, pattern and random as 50, 40 and 10, about once a second', () => {
      const { enemies } = herd('normal');
      const picked = enemies.map(({ behavior }) => behavior);
      for (const [name, expected] of Object.entries({ chase: 0.5, pattern: 0.4, random: 0.1 })) {
        expect(share(picked, name)).to.be.closeTo(expected, 0.035);
      }
      const total = enemies.reduce((sum, { timer }) => sum + timer, 0);
      expect(total / enemies.length).to.be.closeTo(60, 2);
    });

    for (const [wits, behavior, sign] of [
      ['normal', 'chase', 1],
      ['easy', 'evade', -1],
    ]) {
      it(`when ${wits} will often ${behavior}, steering on each axis one time in three`, () => {
        const scene = herd(wits);
        const { x, y } = scene.player;
        const group = scene.enemies.filter((tank) => tank.behavior === behavior);
        const steered = group.filter(({ vx }) => vx);
        expect(group.length).to.be.above(700);
        expect(steered.length / group.length).to.be.closeTo(1 / 3, 0.05);
        const right = steered.map(
          (t) => t.vx * (x - t.x) * sign > 0 && t.vy * (y - t.y) * sign > 0,
        );
        expect(share(right, true)).to.be.above(0.98);
      });
    }

    it('zigzags in steps of (3, 2) and (-3, 2)', () => {
      const scene = herd('normal');
      const enemy = scene.enemies.find(({ behavior }) => behavior === 'pattern');
      const steps = new Set();
      for (; enemy.timer; scene.run(1)) steps.add((enemy.vx / enemy.vy) * 2);
      expect([...steps]).to.have.members([3, -3]);
    });

    it('fires at random moments', () => {
      const scene = Scene.quiet({ lives: 99 });
      scene.addEnemy(10, 200, { reload: 0 });
      const waits = Array.from({ length: 6 }, () => scene.until('fired').ticks);
      expect(new Set(waits).size).to.be.above(4);
    });

    it('holds its fire at point-blank range', () => {
      const scene = Scene.quiet();
      scene.addEnemy(152, 80, { reload: 0 });
      expect(scene.run(60)).to.have.length(0);
    });

    it('when expert, and only then, evades a shell that is coming', () => {
      for (const wits of ['normal', 'expert']) {
        const scene = Scene.quiet({ wits });
        const enemy = scene.addEnemy(156, 10, { behavior: 'random' });
        scene.run(10, FIRE);
        expect(enemy.behavior).to.equal(wits === 'expert' ? 'evade' : 'random');
      }
    });

    it('when expert leads its shot, and so hits a player who drives on', () => {
      const scene = Scene.quiet({ wits: 'expert' });
      scene.put(scene.player, 20, 112);
      scene.addEnemy(200, 30, { reload: 0 });
      scene.until('fired', { drive: 'right' });
      expect(scene.seen().x).to.be.below(140);
      expect(scene.until('player-lost', { drive: 'right' }).x).to.be.closeTo(208, 10);
    });

    it("when expert flanks, out of the line of the player's gun", () => {
      expect(herd('expert').enemies.map(({ behavior }) => behavior)).to.include('flank');
      const scene = Scene.quiet({ wits: 'expert' });
      const enemy = scene.addEnemy(150, 10, { behavior: 'flank' });
      scene.run(600);
      expect(scene.seen(enemy).x).to.be.closeTo(152 - 64, 12);
      expect(scene.seen(enemy).y).to.be.closeTo(112, 12);
    });
  });
});
