import { expect } from 'chai';
import '../../components/index.ts';
import { errorsOf, find, mount, settled, until } from '../support/element.js';

describe('a slip in an attribute’s name', () => {
  for (const [markup, typed, meant] of [
    ['<lines-board gaol="5">', 'gaol', 'goal'],
    ['<lines-board colours="5">', 'colours', 'colors'],
    ['<lines-board diagram="1./.." mark="A1">', 'mark', 'marks'],
    ['<sea-battle fleat="3">', 'fleat', 'fleet'],
    ['<sea-battle lnag="ru">', 'lnag', 'lang'],
    ['<tank-arena atonce="3">', 'atonce', 'at-once'],
  ]) {
    it(`${typed} is an error that names ${meant}`, async () => {
      expect(errorsOf(await mount(markup))).to.eql([
        `There is no attribute ${typed}: did you mean ${meant}?`,
      ]);
    });
  }

  it('comes and goes with the attribute', async () => {
    const game = await mount('<lines-board>');
    game.setAttribute('sed', '1');
    await until(() => find(game, '.problem'));
    game.removeAttribute('sed');
    await until(() => !find(game, '.problem'));
  });

  it('is none for what editors and frameworks add', async () => {
    const game = await mount(
      '<lines-board height="3" alt="" name="a" color="red" data-seed="1" aria-level="1" :seed="1" whatever>',
    );
    await settled(game);
    expect(errorsOf(game)).to.eql([]);
  });
});
