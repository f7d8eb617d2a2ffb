import { expect } from 'chai';
import { Random } from '../../../games/core/random.ts';
import { fc, holds } from '../../support/property.js';

const draws = (random) => Array.from({ length: 5 }, () => random.below(1000));

describe('Random', () => {
  it('takes a number and its text as the same seed', () => {
    expect(draws(Random.from(42))).to.eql(draws(Random.from('42')));
  });

  it('tells apart seeds that differ only beyond Latin', () => {
    expect(draws(Random.from('А'))).not.to.eql(draws(Random.from('Ԑ')));
  });

  it('spreads the first draws of neighbouring seeds', () => {
    const counts = new Array(10).fill(0);
    for (let seed = 0; seed < 2000; seed++) counts[Random.from(seed).below(10)]++;
    for (const count of counts) expect(count).to.be.within(150, 250);
  });

  it('copies into a stream that draws the same', () => {
    const random = Random.from(1);
    expect(draws(random.copy())).to.eql(draws(random));
  });

  it('shuffles without losing an item', () => {
    holds(fc.string(), fc.array(fc.nat()), (seed, items) => {
      expect(Random.from(seed).shuffled(items).sort()).to.eql([...items].sort());
    });
  });
});
