import { expect } from 'chai';
import { bots } from '../../../games/tanks/bots/index.ts';
import { destroyEnemy } from '../../../games/tanks/losses.ts';
import { RUN } from '../../../games/tanks/run.ts';
import { STAGES } from '../../../games/tanks/stages.ts';
import { FIRE, IDLE, Scene, slaughter } from './scene.js';

const BOSSES = { 5: 'mortar', 10: 'ram', 15: 'storm' };
const marksIn = (scene) => scene.view(0).warnings.filter(({ kind }) => kind === 'blast');

describe('a run', () => {
  it('is the twelve mazes, with a boss after each fourth', () => {
    expect(RUN.filter(({ boss }) => !boss).map(({ map }) => map)).to.eql(
      STAGES.map(({ map }) => map),
    );
    expect(RUN.flatMap(({ boss }, index) => (boss ? [[`${index + 1}`, boss]] : []))).to.eql(
      Object.entries(BOSSES),
    );
  });

  it('carries lives, gun and score through all fifteen, with a life for each boss', () => {
    const scene = new Scene({ preset: 'run', spawnTicks: 0 });
    const starts = [];
    scene.player.stars = 2;
    while (!scene.outcome) {
      starts.push(scene.view(0));
      expect(scene.player.stars).to.equal(2);
      slaughter(scene);
      if (!scene.outcome) scene.until('stage-started');
    }
    expect(starts.map(({ lives }) => lives[0]).join('')).to.equal('333334444455555');
    expect(starts.every(({ score }, at) => at === 0 || score > starts[at - 1].score)).to.equal(
      true,
    );
    expect(scene.outcome).to.include({ reason: 'cleared' });
  });

  it('counts stage and stages to 15, where the campaign stops at 12', () => {
    expect(new Scene({ preset: 'run', stage: 15, stages: 15 }).view(0).stage).to.equal(15);
    expect(() => new Scene({ preset: 'campaign', stages: 13 })).to.throw(/stages.*0 to 12/);
    expect(() => new Scene({ preset: 'run', stage: 16 })).to.throw(/stage.*1 to 15/);
  });

  it('brings a fallen partner back for the next stage', () => {
    const scene = new Scene({ preset: 'run', seats: 2, enemies: 1 });
    Object.assign(scene.state.seats[1], { lives: 0, tank: null });
    slaughter(scene);
    scene.until('stage-started');
    expect(scene.view(0).lives).to.eql([3, 1]);
    expect(scene.view(0).tanks).to.have.length(2);
  });

  it('has raiders from the fifth stage on, and one of them takes an unguarded base', () => {
    expect(RUN.findIndex(({ enemies }) => enemies.includes('r'))).to.equal(4);
    expect(RUN.slice(4).every(({ enemies }) => enemies.includes('r'))).to.equal(true);
    const scene = Scene.quiet({ preset: 'run', stage: 6, lives: 99 });
    scene.addEnemy(0, 0, { kind: 'raider', behavior: 'raid', reload: 0 });
    expect(scene.until('base-lost').ticks).to.be.below(40 * 60);
  });

  it('has no boss in a map of the page’s own', () => {
    const scene = new Scene({ preset: 'run', stage: 5, map: 'random' });
    expect([scene.enemies, scene.view(0).enemiesLeft]).to.eql([[], 20]);
  });
});

for (const [stage, kind] of Object.entries(BOSSES)) {
  describe(`the ${kind}`, () => {
    const alone = (options, seed) => Scene.quiet({ preset: 'run', stage, ...options }, seed);

    it('is there from the start, twice as wide as a tank', () => {
      const scene = alone();
      expect(scene.seen(scene.enemies[0])).to.include({ kind, size: 32 });
    });

    it('kills only where a mark has stood for a second, even with expert wits', () => {
      const scene = alone({ wits: 'expert', lives: 99 });
      const since = new Map();
      let losses = 0;
      scene.put(scene.player, 96, 112);
      for (let tick = 0; tick < 6000; tick++) {
        const events = scene.run(1);
        const blasts = events.filter(({ type }) => type === 'blast');
        for (const { x, y } of blasts)
          expect(tick - since.get(`${x - 8} ${y - 8}`)).to.be.above(58);
        if (events.some(({ type }) => type === 'player-lost')) losses += blasts.length ? 1 : NaN;
        const keys = marksIn(scene).map(({ x, y }) => `${x} ${y}`);
        for (const key of since.keys()) if (!keys.includes(key)) since.delete(key);
        for (const key of keys) since.set(key, since.get(key) ?? tick);
      }
      expect(losses).to.be.above(0);
      const wall = scene
        .view(0)
        .terrain.slice(44, 48)
        .map((row) => row.slice(20, 32));
      expect(wall.join('')).to.equal('#'.repeat(48));
    });

    it('is shielded only while it strikes, and minds no bomb or freeze', () => {
      const scene = alone();
      const [boss] = scene.enemies;
      const { x, y } = scene.player;
      for (const pickup of ['bomb', 'freeze'])
        scene.state.pickups.push({ x, y, width: 1, height: 1, kind: pickup, ticksLeft: 9 });
      scene.run(1);
      expect([boss.alive, boss.shield]).to.eql([true, 0]);
      expect(scene.until('boss-warned')).to.include({ kind });
      expect([boss.shield, scene.state.freeze > 0]).to.eql([180, true]);
      scene.run(180);
      expect(boss.shield).to.equal(0);
    });

    it('is beaten by the expert bot, alone or with a partner', () => {
      for (const seats of [1, 2]) {
        const scene = new Scene({ preset: 'run', stage, stages: 1, seats }, 1);
        const bot = bots.create('expert', '1');
        scene.run(20_000, bot, bot);
        expect(scene.outcome.reason).to.equal('cleared');
      }
    });
  });
}

describe('waves', () => {
  it('grow in number and kind, with a pickup after each and a life after each second', () => {
    const scene = new Scene({ preset: 'waves', stages: 6 });
    const waves = [];
    while (!scene.outcome) {
      const { enemies } = slaughter(scene);
      const kinds = new Set(enemies.map(({ kind }) => kind));
      waves.push([scene.view(0).stage, enemies.length, kinds.size, scene.view(0).lives[0]]);
      if (!scene.outcome) scene.until('stage-started');
    }
    expect(waves).to.eql([
      [1, 14, 1, 4],
      [2, 19, 2, 5],
      [3, 24, 3, 5],
      [4, 29, 4, 6],
      [5, 34, 4, 6],
      [6, 39, 3, 6],
    ]);
  });

  it('let the player drive and fire through the breath, to a pickup', () => {
    const scene = new Scene({ preset: 'waves', enemies: 1 });
    scene.until('enemy-appeared');
    destroyEnemy(scene.state, scene.enemies[0], 0, []);
    scene.state.tanks.sweep();
    expect(scene.run(1).map(({ type }) => type)).to.include.members([
      'stage-cleared',
      'pickup-appeared',
    ]);
    const { x } = scene.seen();
    scene.run(8, { drive: 'left', fire: false });
    expect(scene.seen().x).to.equal(x - 10);
    expect(scene.until('fired', FIRE).ticks).to.equal(1);
    expect(scene.until('pickup-taken', bots.create('expert', '1'))).to.include({ player: 0 });
  });

  it('stand still under a freeze, and end with the last life', () => {
    const scene = new Scene({ preset: 'waves', lives: 1 });
    scene.run(120);
    scene.state.freeze = 30;
    const places = () => scene.enemies.map(({ x, y }) => [x, y]);
    const before = places();
    scene.run(20);
    expect(places()).to.eql(before).and.not.to.be.empty;
    scene.run(50_000, IDLE);
    expect(scene.outcome).to.include({ reason: 'destroyed' });
  });
});
