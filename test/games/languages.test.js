// Every language against English: its keys, its slots and its plural forms.
import { readdirSync } from 'node:fs';
import { expect } from 'chai';

const COMPONENTS = new URL('../../components/', import.meta.url);
const load = (path) => import(new URL(path, COMPONENTS));
const files = readdirSync(COMPONENTS, { recursive: true });
const TAGS = files.flatMap((path) => /^languages.(..)\.ts$/.exec(path)?.[1] ?? []);
const catalogs = (await Promise.all(files.filter((path) => /texts\.ts$/.test(path)).map(load)))
  .map(({ catalog }) => catalog)
  .filter(Boolean);
/** The English of each section. Several folders may share one. */
const ENGLISH = {};
for (const { name, en } of catalogs) ENGLISH[name] = { ...ENGLISH[name], ...en };

const WITH_TOOLS = ['ru', 'zh'];
const TOOLS = ['botLab', 'builder', 'grading', 'teach', 'wordpress'];
const isForTools = (name, key) => name === 'site' && /(Title|Lead)$/.test(key);
const slotsOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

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
  });
}
