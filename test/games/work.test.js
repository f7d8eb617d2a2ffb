// A student's work, as copies of it meet.
import { expect } from 'chai';
import { addsTo, FOR_GOOD, merge, NO_WORK } from '../../components/features/assignment/work.ts';
import { fc, holds } from '../support/property.js';

const id = fc.constantFrom('a', 'b', 'c');
/** Each is one change. Its time tells it from all others, as on a real clock. */
const changes = fc
  .array(fc.tuple(fc.constantFrom('draft', 'close', 'attempt'), id, fc.nat(4)), { maxLength: 12 })
  .map((all) =>
    all.map(([kind, name, size], index) => {
      const time = index + 1;
      if (kind === 'close') return { closed: { [name]: size ? time : FOR_GOOD }, time };
      if (kind === 'draft') return { drafts: [{ id: name, time, text: `${time}` }], time };
      return { counted: { id: `${time}`, began: time, grade: size / 4, record: name }, time };
    }),
  );
const merged = (all) => all.reduce((work, more) => merge(work, more), NO_WORK);

describe('a student’s work', () => {
  afterEach(() => delete globalThis.recessGradebook);

  for (const count of ['best', 'first', 'last']) {
    it(`is the same in whatever order its copies meet, and keeps the ${count} attempt`, () => {
      globalThis.recessGradebook = { count };
      holds(changes, fc.nat(12), (all, split) => {
        const whole = merged(all);
        const [one, other] = [all.slice(0, split), all.slice(split).reverse()].map(merged);
        expect([merge(one, other), merge(other, one), merge(whole, whole)]).to.eql(
          Array(3).fill(merge(whole, NO_WORK)),
        );
        expect(addsTo(whole, one)).to.equal(false);
        const grades = all.flatMap(({ counted }) => counted?.grade ?? []);
        const expected = { best: grades.toSorted().at(-1), first: grades[0], last: grades.at(-1) };
        expect(whole.counted?.grade).to.equal(expected[count]);
      });
    });
  }

  it('keeps code that was edited on after another device took it up', () => {
    const monday = (time, text) => ({ drafts: [{ id: 'monday', time, text }], time });
    const tuesday = { drafts: [{ id: 'tuesday', time: 5, text: 'new' }], closed: { monday: 1 } };
    const texts = (...all) => merged(all).drafts.map(({ text }) => text);
    expect(texts(monday(1, 'sent'), tuesday)).to.eql(['new']);
    expect(texts(monday(2, 'never sent'), tuesday)).to.eql(['new', 'never sent']);
  });

  it('keeps the copy of a game that has gone further, though another is later', () => {
    const game = (time, moves) => ({ drafts: [{ id: 'game', time, moves, text: '' }], time });
    expect(merged([game(1, 30), game(2, 21)]).drafts.map(({ moves }) => moves)).to.eql([30]);
  });
});
