import { expect } from 'chai';
import { destroyEnemy } from '../../../games/tanks/losses.ts';
import { DUEL_MAP, STAGES } from '../../../games/tanks/stages.ts';
import { PX } from '../../../games/tanks/units.ts';
import { facing, FIRE, Scene, slaughter } from './scene.js';

function give(scene, kind) {
  const { x, y, width, height } = scene.player;
  scene.state.pickups.push({ x, y, width, height, kind, ticksLeft: 9 });
  return scene.run(1);
}

describe('pickups', () => {
  it('come from the 4th, 11th and 18th enemy', () => {
    const { enemies, events } = slaughter(new Scene({ preset: 'campaign' }));
    expect(enemies.flatMap(({ carrier }, at) => (carrier ? [at + 1] : []))).to.deep.equal([
      4, 11, 18,
    ]);
    expect(events.filter(({ type }) => type === 'pickup-appeared')).to.have.length(3);
  });

  it('are of six kinds, lie where a player can get them, and vanish after 20 s', () => {
    const scene = Scene.quiet({
      map: ['E.@..', '..@..', '##@@@', '~..B.', '1....'],
      enemies: 999,
    });
    for (let drop = 0; drop < 80; drop++) {
      destroyEnemy(scene.state, scene.addEnemy(0, 0, { carrier: true }), 0, []);
    }
    scene.state.tanks.sweep();
    const { pickups, terrain } = scene.view(0);
    expect(new Set(pickups.map(({ kind }) => kind)).size).to.equal(6);
    expect(
      pickups.every(({ x, y }) => terrain[y / 4][x / 4] === '.' && (x < 32 || y > 32)),
    ).to.equal(true);
    scene.run(1199);
    expect(scene.view(0).pickups).to.not.have.length(0);
    scene.run(1);
    expect(scene.view(0).pickups).to.have.length(0);
  });

  it('star: a fast shell, then two shells, then one that breaks steel', () => {
    const armed = (stars, tile) => {
      const scene = facing(tile);
      for (let star = 0; star < stars; star++) give(scene, 'star');
      scene.run(17, FIRE);
      return scene.view(0);
    };
    expect(armed(1).shells.map(({ vy }) => vy)).to.deep.equal([-4]);
    expect(armed(2).shells.map(({ vy }) => vy)).to.deep.equal([-4, -4]);
    expect([armed(2, '@').terrain[15][13], armed(3, '@').terrain[15][13]]).to.deep.equal([
      '@',
      '.',
    ]);
  });

  it('star: is lost with the tank', () => {
    const scene = facing();
    give(scene, 'star');
    scene.addShell(54, 70, 'down');
    scene.until('player-returned');
    expect(scene.player).to.include({ stars: 0, shield: 180 });
  });

  it('shield: lasts 10 s', () => {
    const scene = facing();
    expect(give(scene, 'shield')[0]).to.include({
      type: 'pickup-taken',
      kind: 'shield',
      player: 0,
    });
    expect(scene.seen().shield).to.equal(600);
  });

  it('freeze: holds enemies and their fire for 10 s', () => {
    const scene = facing();
    give(scene, 'freeze');
    const enemy = scene.addEnemy(16, 16, { reload: 0 });
    expect(scene.until('fired').ticks).to.equal(601);
    expect(Math.abs(enemy.x - 16 * PX) + Math.abs(enemy.y - 16 * PX)).to.equal(PX / 2);
  });

  it('fortify: walls the base with steel for 20 s, then with new brick, but never a tank', () => {
    const scene = Scene.quiet({ map: ['E....', '.....', '.....', '.#..~', '1#B#.'] });
    scene.put(scene.player, 32, 40);
    const ring = () => [scene.view(0).terrain[13], scene.view(0).terrain[15]];
    give(scene, 'fortify');
    scene.run(1199);
    expect(ring()).to.deep.equal(['....@@@@....@@@@~~~~', '....@@@@@@@@@@@@~~~~']);
    scene.run(1);
    expect(ring()).to.deep.equal(['....####....####~~~~', '....############~~~~']);
  });

  it('bomb: destroys every enemy on the field', () => {
    const scene = facing();
    scene.addEnemy(0, 0, { kind: 'armored' });
    scene.addEnemy(32, 0);
    give(scene, 'bomb');
    expect(scene.view(0)).to.include({ enemiesLeft: 18, score: 500 });
    expect(scene.enemies).to.have.length(0);
  });

  it('life: adds to the three of a campaign', () => {
    const scene = facing();
    give(scene, 'life');
    expect(scene.view(0).lives).to.deep.equal([4]);
  });
});

describe('the campaign', () => {
  it('has 12 different playable stages of 13 x 13, whose enemies grow stronger', () => {
    expect(new Set(STAGES.map(({ map }) => map.join())).size).to.equal(12);
    const worth = STAGES.map(({ map, enemies }) => {
      expect(new Scene({ preset: 'campaign', seats: 2, map }).view(0)).to.include({
        width: 208,
        height: 208,
      });
      expect(enemies).to.match(/^[bfga]{20}$/);
      return [...enemies].reduce((sum, kind) => sum + 'bfga'.indexOf(kind), 0);
    });
    expect(worth).to.deep.equal([...new Set(worth)].sort((a, b) => a - b));
  });

  it('rests for 3 s with a tally, then goes on with the score, lives and stars', () => {
    const scene = new Scene({ preset: 'campaign' });
    give(scene, 'star');
    give(scene, 'life');
    const kills = { basic: 17, fast: 3, gunner: 0, armored: 0 };
    expect(slaughter(scene).events.at(-1)).to.deep.equal({
      type: 'stage-cleared',
      stage: 1,
      kills,
    });
    const { x, y } = scene.seen();
    expect(scene.run(179, { drive: 'up', fire: true })).to.have.length(0);
    expect(scene.seen()).to.include({ x, y, canFire: false });
    expect(scene.run(1)).to.deep.equal([{ type: 'stage-started', stage: 2 }]);
    expect(scene.view(0)).to.deep.include({ stage: 2, score: 2300, lives: [4], enemiesLeft: 20 });
    expect(scene.player.stars).to.equal(1);
  });

  it("is won after the last stage, or after an author's map", () => {
    for (const options of [{ stage: 12 }, { map: STAGES[0].map }]) {
      const scene = new Scene({ preset: 'campaign', ...options });
      slaughter(scene);
      expect(scene.outcome).to.deep.include({ winners: [0], reason: 'cleared' });
    }
  });

  it('goes on while either partner has a life', () => {
    const scene = facing('.', { seats: 2, lives: 1 });
    scene.addShell(54, 70, 'down');
    scene.run(200);
    expect([scene.outcome, scene.view(0).lives]).to.deep.equal([null, [0, 1]]);
  });
});

describe('the duel', () => {
  const duel = (lives) =>
    new Scene({ preset: 'duel', lives, map: '2...1/...../...../...../.....' });

  it('has two players, no enemies and a map that is the same for both', () => {
    const scene = new Scene({ preset: 'duel' });
    scene.run(600);
    expect(scene.view(0).tanks.map(({ player }) => player)).to.deep.equal([0, 1]);
    const tiles = DUEL_MAP.join('').replace('2', '1');
    expect([...tiles].reverse().join('')).to.equal(tiles);
  });

  it("is won by taking the other's last life", () => {
    const scene = duel(2);
    scene.run(1, undefined, { drive: 'right' });
    scene.run(999, undefined, FIRE);
    expect(scene.outcome).to.deep.equal({ winners: [1], score: 0, reason: 'destroyed' });
    expect(scene.state.tick).to.be.above(240);
  });

  it("cancels the two players' shells", () => {
    const shots = ['left', 'right'].map((drive) => ({ drive, fire: true }));
    expect(duel(1).until('shell-hit', ...shots).target).to.equal('shell');
  });

  it('is a draw when both fall on the same tick', () => {
    const scene = duel(1);
    scene.put(scene.player, 64, 8);
    scene.run(1, { drive: 'left', fire: true }, { drive: 'right', fire: true });
    scene.run(60);
    expect(scene.outcome).to.deep.equal({ winners: [], score: 0, reason: 'draw' });
  });

  it('returns a tank beside its start when the other is parked there', () => {
    const scene = duel(2);
    scene.addShell(70, 30, 'up');
    scene.until('player-lost');
    scene.put(scene.state.seats[1].tank, 64, 0);
    expect(scene.until('player-returned')).to.include({ x: 72, y: 24, ticks: 60 });
  });
});
