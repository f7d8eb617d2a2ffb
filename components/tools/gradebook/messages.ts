/** What the student is told of their grade and their work. */
import {
  countSetting,
  NO_WORK,
  percentOf,
  type Homework,
  type Kept,
} from '../../features/assignment/index.js';
import { launch } from '../../platform/index.js';
import type { Courier } from './courier.js';
import type { Message, Sentence } from './notice.js';
import { holdsGame } from './state.js';

/** Before a host has answered. `hasFailed` if one is there and will not start. */
export function withoutHost(homework: Homework | undefined, hasFailed: boolean): Message[] {
  const { counted, drafts } = homework?.work ?? NO_WORK;
  if (hasFailed) return [{ sentences: [['unreachable']], isWarning: true }];
  if (counted) return [{ sentences: [['unanswered', { percent: percentOf(counted.grade) }]] }];
  return drafts.length > 0 ? [{ sentences: [['workBehind']] }] : [];
}

export function underHost(courier: Courier, homework: Homework | undefined): Message[] {
  const { state, receipt, gradedAt, hasGradeArrived } = courier;
  const { delivery = 'sent', omitted = [] } = receipt ?? {};
  const { mode } = launch();
  const percent = percentOf(state.grade ?? 0);
  const latest = percentOf(homework?.latest?.grade ?? state.grade ?? 0);
  const soFar: Sentence[] = state.grade === null ? [] : [['earlier', { percent }]];
  const notCounted = mode === 'review' && countSetting() === 'first' ? 'reviewFirst' : mode;
  if (notCounted) return [{ sentences: [[notCounted], ...soFar], isWarning: state.grade !== 1 }];
  if (courier.isHeldBack) {
    const actions = { onlyHere: () => courier.release() };
    return [{ sentences: [['heldBack']], isWarning: true, actions }];
  }

  const actions = delivery === 'sent' ? {} : { sendAgain: () => void courier.send() };
  const isWarning = delivery !== 'sent' && delivery !== 'unconfirmed';
  if (!hasGradeArrived && state.grade !== null) {
    return [
      {
        sentences: [[delivery === 'sent' ? 'sending' : delivery, { percent }]],
        isWarning,
        actions,
      },
    ];
  }
  const sent: Sentence = [
    latest === percent ? 'sent' : 'sentEarlier',
    { percent, latest, time: gradedAt },
  ];
  const sentences = gradedAt && state.grade !== null ? [sent] : soFar;
  const { drafts = [], counted } = state.saved?.work ?? {};
  const hasLostDraft = omitted.includes('draft') && drafts.length > 0;
  if (state.grade === null && drafts.some(({ moves }) => moves)) sentences.push(['noGrade']);
  if (delivery !== 'sent') sentences.push(['workBehind']);
  else if (hasLostDraft || (omitted.includes('measured') && counted?.code))
    sentences.push(['noRoomForWork']);
  else if (omitted.includes('record') && state.record) {
    sentences.push([holdsGame(state) ? 'noRoomForRecord' : 'noRoomForGames']);
  }
  return sentences.length > 0 ? [{ sentences, isWarning: isWarning || hasLostDraft, actions }] : [];
}

export function question({ work }: Kept, yes: () => void, no: () => void): Message {
  const found: Sentence = [
    work.name ? 'foundNamed' : 'found',
    { name: work.name, date: new Date(work.time) },
  ];
  const graded: Sentence[] = work.counted
    ? [['foundGrade', { percent: percentOf(work.counted.grade) }]]
    : [];
  return { sentences: [found, ...graded, ['isYours']], actions: { yes, no } };
}
