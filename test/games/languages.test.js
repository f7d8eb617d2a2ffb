// Every language against English: its keys, its slots, its plural forms, and that it is translated.
import { expect } from 'chai';
import { ENGLISH, load, TAGS, TOOLS } from '../support/catalogs.js';

const WITH_TOOLS = ['ru', 'zh'];
const isForTools = (name, key) => name === 'site' && /(Title|Lead)$/.test(key);
const slotsOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

/** Words that a language spells as English does. */
const ALIKE = {
  de: 'Arcade Arena Auto Bronze Computer Gold Normal Online orange Pause Ring Start',
  es: 'Arcade Arena Auto Base Error No Normal zigzag',
  fr: 'Arcade Auto Base Bronze cyan Date Duel Expert Menu Mode Normal Options orange Pause point points Score zigzag',
  ja: 'CPU',
  pt: 'Arcade Arena Auto Base Bronze Menu Normal',
};
const UNTRANSLATED =
  'ltr rtl ABCDEFGHIJKLMNOP Delete Enter Shift OK Safari MIT MB IP QR https html WebRTC';

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const latinWordsOf = (text) => text.replace(/{\w+}/g, ' ').match(/[a-z]{2,}/gi) ?? [];

/** Those that whole numbers fall in. Where none falls in `other`, that stands for `many`. */
function pluralForms(tag) {
  const rules = new Intl.PluralRules(tag);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  return [...forms].map((form) => (form === 'many' && !forms.has('other') ? 'other' : form));
}

for (const tag of ['en', ...TAGS]) {
  const hasTools = ['en', ...WITH_TOOLS].includes(tag);
  describe(`the language ${tag}`, () => {
    for (const [name, english] of Object.entries(ENGLISH)) {
      if (!hasTools && TOOLS.includes(name)) continue;
      it(`has the keys, slots and plural forms of ${name}`, async () => {
        const own = tag === 'en' ? english : (await load(`languages/${tag}.ts`))[name];
        const keys = Object.keys(english).filter((key) => hasTools || !isForTools(name, key));
        expect(Object.keys(own)).to.have.members(keys);
        for (const key of keys) {
          const forms = typeof own[key] === 'string' ? { other: own[key] } : own[key];
          // In some grammatical cases of the tools' Russian, two forms are alike.
          if (forms === own[key] && !TOOLS.includes(name))
            expect(Object.keys(forms), key).to.have.members(pluralForms(tag));
          const slots = slotsOf(english[key].other ?? english[key]);
          expect(slotsOf(forms.other), key).to.eql(slots);
          // A form for one or two may spell its number out.
          for (const text of Object.values(forms))
            expect(slots, key).to.include.members(slotsOf(text));
        }
      });
    }

    if (tag === 'en') return;
    it('leaves none of a player’s texts in English', async () => {
      const pack = await load(`languages/${tag}.ts`);
      const allowed = `${UNTRANSLATED} ${ALIKE[tag] ?? ''}`.split(' ');
      const isLatin = new Intl.Locale(tag).maximize().script === 'Latn';
      const left = Object.keys(ENGLISH)
        .filter((name) => !TOOLS.includes(name))
        .flatMap((name) =>
          Object.entries(pack[name]).flatMap(([key, message]) => {
            const english = formsOf(ENGLISH[name][key]);
            // In another script, even one Latin word stands out.
            const suspects = formsOf(message).filter((text) => !isLatin || english.includes(text));
            const words = suspects.flatMap(latinWordsOf).filter((word) => !allowed.includes(word));
            return words.length > 0 ? [`${name} ${key}: ${words.join(' ')}`] : [];
          }),
        );
      expect(left).to.eql([]);
    });
  });
}

it('there are nine languages besides English', () => {
  expect(TAGS).to.have.members(['ar', 'de', 'es', 'fr', 'ja', 'pt', 'ru', 'uk', 'zh']);
});
