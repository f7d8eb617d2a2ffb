import { expect } from 'chai';
import { replay } from '../../../games/index.ts';
import { findTiles, keyOf, reachableTiles } from '../../../games/tanks/maps.ts';
import { randomMaze } from '../../../games/tanks/random-maze.ts';
import { FIRE, Scene } from './scene.js';

const MAZES = Array.from({ length: 200 }, (_, seed) => randomMaze(`${seed}`));

describe('a random maze', () => {
  it('is different for each of 200 seeds, and a valid map for every preset', () => {
    expect(new Set(MAZES.map(String)).size).to.equal(200);
    for (const map of MAZES) {
      for (const preset of ['campaign', 'duel']) new Scene({ preset, seats: 2, map });
      expect(map.map((row) => row.length)).to.eql(Array(13).fill(13));
    }
  });

  it('is symmetric, with every gate in reach and a base behind brick and steel', () => {
    for (const map of MAZES) {
      const plain = map.map((row) => row.replace('2', '1'));
      expect(plain.map((row) => [...row].reverse().join(''))).to.eql(plain);
      const reached = reachableTiles(map, findTiles(map, '1')[0]).map(keyOf);
      expect(reached).to.include.members(findTiles(map, 'E').map(keyOf));
      expect([map[10][6], map[11].slice(5, 8), map[12].slice(5, 8)]).to.eql(['@', '###', '#B#']);
    }
  });

  it('comes from the seed alone, however the word is typed, and so replays', () => {
    const scene = new Scene({ preset: 'campaign', map: ' Random ' }, 7);
    expect(scene.options.map).to.equal('random');
    expect(scene.state.map).to.eql(MAZES[7]);
    scene.run(200, FIRE);
    expect(replay(scene.record).view(0)).to.eql(scene.view(0));
  });

  it('stays as it is, since records and past days depend on it', () => {
    expect(MAZES[0].slice(1, 5)).to.eql([
      '.#%.##.##.%#.',
      '.............',
      '.#%#.___.#%#.',
      '......#......',
    ]);
  });
});
