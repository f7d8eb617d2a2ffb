import { expect } from 'chai';
import { loadProgress, progressFile } from '../../components/features/statistics/backup.ts';
import { Store } from '../../components/platform/storage/store.ts';
import { setStudent } from '../../components/platform/storage/student.ts';

it('a file of progress holds one student’s own, and loads for the student who opens it', () => {
  const store = Object.assign(new Store('student-test'), { enabled: true });
  const slot = (name) => store.open(name, Number);
  slot('nobody').save(1);
  setStudent('ann');
  slot('stage').save(2);
  const file = progressFile(store);
  setStudent('bob');
  expect(slot('stage').value).to.equal(undefined);
  expect(loadProgress(store, file)).to.equal('loaded');
  expect([slot('stage').value, slot('nobody').value]).to.eql([2, undefined]);
});
