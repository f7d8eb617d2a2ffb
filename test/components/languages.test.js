import { expect } from 'chai';
import { texts as labTexts } from '../../components/tools/bot-lab/texts.ts';
import { GAMES } from '../../components/games.ts';
import { catalog as online } from '../../components/features/online/lobby/texts.ts';
import { addLanguagePack } from '../../components/platform/texts/catalog.ts';
import { resolveOptions } from '../../games/core/options.ts';
import { buttonOf, find, mount, settled, textOf, until } from '../support/element.js';
import { RaceGame } from '../support/race-game/element.ts';
import { RELEASES } from '../support/releases.js';

const RELEASED_KEYS = await Promise.all(
  RELEASES.map(async (release) => (await fetch(`/test/fixtures/text-keys-${release}.json`)).json()),
);

/** What these said is no longer shown, so a page's wording of them is not missed. */
const RETIRED = ['par', 'accuracy', 'expert', 'beatExpert', 'ballsCleared', 'startScreen'];

describe('language', () => {
  const score = async (game) => (await settled(game), textOf(game, '[part=score]'));

  it('has Russian plurals', async () => {
    for (const [total, text] of [
      [21, '21 очко'],
      [3, '3 очка'],
      [11, '11 очков'],
    ]) {
      expect(
        await score(
          await mount(`<race-game lang="ru-RU" finish="99" head-start="${total}"></race-game>`),
        ),
      ).to.equal(text);
    }
  });

  it('is inherited through a shadow root, and follows a change', async () => {
    const game = await mount('<race-game></race-game>');
    const outer = game.parentNode;
    outer.lang = 'zh-Hans';
    outer.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(game);
    expect(await score(game)).to.equal('0 分');
    outer.lang = 'RU';
    await until(() => textOf(game, '[part=score]') === '0 очков');
  });

  it('is English until a page adds its own, which may have gaps', async () => {
    const game = await mount('<race-game lang="de-AT" head-start="1"></race-game>');
    expect([await score(game), find(game, '.frame').lang]).to.eql(['1 point', 'en']);
    RaceGame.addLanguage('de', { points: { one: '{count} Punkt', other: '{count} Punkte' } });
    expect(await score(game)).to.equal('1 Punkt');
    expect(textOf(game, '[part=toolbar] b')).to.equal('Race');
  });

  it('takes a tag as people write it', async () => {
    RaceGame.addLanguage('pt_BR', { points: { one: '{count} ponto', other: '{count} pontos' } });
    for (const lang of ['pt-BR', 'pt_br']) {
      const game = await mount(`<race-game lang="${lang}" head-start="2"></race-game>`);
      expect([await score(game), find(game, '.frame').lang]).to.eql(['2 pontos', 'pt-BR']);
    }
  });

  it('takes a name that is no tag, with English plurals', async () => {
    RaceGame.addLanguage('my own!', { points: { one: 'a pip', other: '{count} pips' } });
    expect(await score(await mount('<race-game lang="my own!" head-start="1">'))).to.equal('a pip');
  });

  it('falls back from a region to its language', async () => {
    RaceGame.addLanguage('zh-CN', { title: '赛跑' });
    const game = await mount('<race-game lang="zh-CN"></race-game>');
    expect([textOf(game, '[part=toolbar] b'), await score(game)]).to.eql(['赛跑', '0 分']);
  });

  it('is added to one tag alone by the page, and to all by a script of its own', async () => {
    const [race, lines] = [
      await mount('<race-game lang="nl">'),
      await mount('<lines-board lang="nl">'),
    ];
    RaceGame.addLanguage('nl', { newGame: 'Opnieuw' });
    await until(() => buttonOf(race, 'Opnieuw'));
    await settled(lines);
    expect(buttonOf(lines, 'New game')).to.exist;

    addLanguagePack('nl', {
      shared: { newGame: 'Nieuw spel' },
      linesBoard: { title: 'Lijnen' },
    });
    await until(() => buttonOf(lines, 'Nieuw spel'));
    expect(textOf(lines, '[part=toolbar] b')).to.equal('Lijnen');
    expect(buttonOf(race, 'Opnieuw'), 'the page’s own wording wins').to.exist;
    expect(buttonOf(await mount('<sea-battle lang="nl-BE">'), 'Nieuw spel')).to.exist;
  });

  it('has one name for a mode and the preset that it is, and no name for two of them', async () => {
    for (const language of ['en', 'ru', 'uk', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar']) {
      if (language !== 'en')
        addLanguagePack(language, await import(`../../components/languages/${language}.ts`));
      for (const tag of ['lines-board', 'tank-arena']) {
        const { texts, modes, rules } = GAMES.get(tag);
        const named = (key) => texts.translate([language], key);
        const presets = rules.options.preset.values.map((name) => named(`preset.${name}`));
        expect(new Set(presets).size).to.equal(presets.length);
        const rulesUnder = (options) => JSON.stringify(resolveOptions(rules, options));
        for (const { name, options } of modes) {
          const preset =
            options &&
            rules.options.preset.values.find(
              (each) => rulesUnder({ preset: each }) === rulesUnder(options),
            );
          if (preset) expect(named(`mode.${name}`)).to.equal(named(`preset.${preset}`));
          else expect(presets, language).not.to.include(named(`mode.${name}`));
        }
      }
    }
  });

  it('still has every key of each release', () => {
    const tables = {
      ...Object.fromEntries([...GAMES].map(([tag, { texts }]) => [tag, texts])),
      'bot-lab': labTexts,
      online: { has: (key) => key in online.en },
    };
    // A tag lacks the texts of a feature that it does not have, and never showed them.
    const features = [...GAMES.values()].flatMap((game) => game.features);
    const isOfFeature = (key) => features.some(({ catalog }) => key in (catalog?.en ?? {}));
    for (const [name, keys] of RELEASED_KEYS.flatMap(Object.entries)) {
      const lost = keys
        .split(' ')
        .filter((key) => !tables[name].has(key) && !isOfFeature(key) && !RETIRED.includes(key));
      expect(lost, name).to.eql([]);
    }
  });
});
