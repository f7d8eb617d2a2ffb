import { expect } from 'chai';
import { bots } from '../../../games/tanks/bots/index.ts';
import { destroyEnemy } from '../../../games/tanks/losses.ts';
import { Scene } from './scene.js';

const ARCADE = { preset: 'campaign', scoring: 'arcade', stages: 1 };

/** Destroys a basic enemy after each of these waits, in ticks, and gives the points of each. */
function killAfter(scene, waits) {
  return waits.map((ticks) => {
    const events = [];
    scene.run(ticks);
    destroyEnemy(scene.state, scene.addEnemy(0, 0), 0, events);
    scene.state.tanks.sweep();
    return events[0].points;
  });
}

describe('arcade scoring', () => {
  it('pays more for each quick kill in a row, up to a limit, and starts again after a gap', () => {
    const points = killAfter(Scene.quiet(ARCADE), [1, 239, 1, 1, 1, 1, 1, 240, 1]);
    expect(points).to.eql([100, 130, 160, 190, 220, 250, 250, 100, 130]);
  });

  it('is not the default', () => {
    const scene = Scene.quiet({ preset: 'campaign', stages: 1, enemies: 2 });
    killAfter(scene, [1, 1]);
    scene.run(1);
    expect(scene.outcome).to.include({ reason: 'cleared', score: 200 });
  });

  it('pays for time, lives and the wall when a stage is cleared', () => {
    const scene = Scene.quiet({ ...ARCADE, enemies: 2 });
    killAfter(scene, [59, 60]);
    scene.run(1);
    expect(scene.state.bonus).to.eql({ chain: 30, time: 500, lives: 300, wall: 400 });
    expect(scene.outcome.score).to.equal(200 + 1230);
  });

  it('never pays for putting off a kill until the next enemy has come', () => {
    const scoreAfter = (waits) => {
      const scene = Scene.quiet({ ...ARCADE, enemies: waits.length });
      killAfter(scene, waits);
      scene.run(1);
      return scene.outcome.score;
    };
    const prompt = [1, 1, 1, 1, 1, 1, 1];
    for (const wait of [6, 180, 600, 6000])
      expect(scoreAfter(prompt.with(3, wait))).to.be.below(scoreAfter(prompt));
    // Once the clock has run out, waiting is free, so a chain earns nothing.
    expect(killAfter(Scene.quiet(ARCADE), [7200, 1, 1])).to.eql([100, 100, 100]);
  });

  it('tells wins of one stage apart', () => {
    const scores = Array.from({ length: 8 }, (_, seed) => {
      const scene = new Scene({ ...ARCADE, enemies: 6 }, seed);
      scene.run(9000, bots.create('expert', `${seed}`));
      return scene.outcome.score;
    });
    expect(new Set(scores).size).to.be.at.least(7);
  });
});
