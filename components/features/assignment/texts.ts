import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { ElementKey } from '../../element/texts.js';
import type { Catalog } from '../../platform/texts/catalog.js';

export const catalog = {
  name: 'shared',
  en: {
    'task.goal': 'Task: score {count} or more',
    'task.win': 'Task: win the game',
    passed: 'Passed: {percent}%.',
    notPassed: 'Not passed: {percent}%.',
    handIn: 'Hand in',
    handInBest: 'Hand in best ({percent}%)',
    handInDetail:
      'Save it and give your teacher the file, or copy it and paste it where they asked.',
    playOn: 'Passed. You may play on.',
    handInPassed: 'Passed: hand in',
    attempt: 'Attempt {n}',
    notCounted: '{percent}%, but this attempt does not count.',
    giveUp: 'This attempt will end, graded as it stands: {percent}%.',
    yourName: 'Your name',
    noDownloads: 'This page forbids downloads. Copy it, and paste it where your teacher asked.',
    noFile: 'No file? Then this page forbids downloads: use Copy.',
    othersWork:
      'This is the work of {name}. If you are someone else, close this and press “Not you?”.',
    notYou: 'Not you?',
    notYouDetail: 'The next person starts clean. Nothing is erased.',
    startClean: 'Start clean',
  },
} satisfies Catalog;

export type TaskKey = keyof typeof catalog.en | ElementKey;
export type Context<G extends GameTypes> = FeatureContext<G, TaskKey>;
