import { html, nothing } from 'lit';
import type { GameTypes, Outcome } from '../../games/core/rules.js';
import { offersModes } from './read-page.js';
import { entrySetup, setupOf } from '../model/modes.js';
import { DAILY, isSameSetup } from '../model/setup.js';
import { compareScores, scoreOf } from '../features/statistics/results.js';
import type { Ending, GameView } from './view.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { dailyOutlook, shareDaily } from '../features/daily/share.js';
import type { Dialog } from '../ui/dialogs.js';
import { renderFigures, renderStars } from '../ui/figures.js';
import { askNewGame, exitGame } from './new-game.js';
import type { Parts } from './parts.js';
import { shareDialog } from '../features/sharing/dialog.js';
import { taskResult } from '../features/assignment/task-bar.js';

/** The dialog that tells how a game has ended. It stands beside the final board. */
export function openEnding<G extends GameTypes>(parts: Parts<G>, view: GameView<G>): void {
  const { outcome } = parts.play.session;
  if (outcome) parts.dialogs.open(() => endingDialog(parts, view, outcome));
}

/** What can be done with a finished game. `back` leads on from a dialog that one of them opens. */
export function afterGameActions<G extends GameTypes>(parts: Parts<G>, back: () => void): Action[] {
  const { play, dialogs, locale } = parts;
  const watch = (): void => {
    play.watch(play.session.record);
    play.replay?.togglePlaying();
  };
  const share = (): void => dialogs.open(shareDialog(parts, back));
  const task = taskResult(parts, back);
  const handIn = task?.handIn;
  // A game that has a goal is handed in, and not passed round.
  const mayShare = !task || play.settings.goal === undefined;
  const all: (Action | false | undefined)[] = [
    { label: locale.t('watch'), icon: ICONS.play, run: watch, bar: 'always' },
    handIn,
    mayShare && {
      label: locale.t('share'),
      icon: ICONS.share,
      run: share,
      bar: handIn ? 'wide' : 'always',
    },
  ];
  return all.filter((action) => !!action);
}

function endingDialog<G extends GameTypes>(
  parts: Parts<G>,
  view: GameView<G>,
  outcome: Outcome,
): Dialog {
  const { play, progress, locale } = parts;
  const { t } = locale;
  const game = play.localGame;
  const ending = view.ending(outcome);
  const back = (): void => openEnding(parts, view);
  const stars = game ? progress.starsOf(game) : 0;
  const remarks = [
    ending.remark,
    challengeVerdict(parts),
    game && !play.page.task && progress.results.isRepeat(game) && `(${t('result.repeat')})`,
    play.session.notes.assisted && `(${t('assisted')})`,
    game?.setup.mode === DAILY && dailyOutlook(parts),
  ].filter(Boolean);
  const again = { label: ending.again ?? t('newGame'), run: () => askNewGame(parts) };
  const task = taskResult(parts, back);
  const next = task?.passed ? task.handIn : nextStep(parts, ending, back);
  const others = afterGameActions(parts, back)
    // The record of a daily attempt would spoil the day for others.
    .filter(({ label }) => label !== next?.label && !(game?.counts && label === t('share')))
    .map(({ label, run }) => ({ label, run }));
  return {
    title: ending.title,
    body: html`
      ${task && html`<p class="grade">${task.verdict}</p>`}
      ${stars > 0 ? renderStars(stars, t) : nothing} ${renderFigures(ending.figures ?? [])}
      <p class="remarks">
        ${ending.praise && html`<b>${ending.praise}</b>`}
        ${remarks.map((remark) => html`<span>${remark}</span> `)}
      </p>
    `,
    buttons: [
      ...(next ? [next] : []),
      again,
      ...others,
      { label: t('exit'), run: () => exitGame(parts) },
    ],
    ending: task ? (task.passed ? 'won' : 'lost') : ending.tone,
    unasked: true,
    escape: ending.escape,
  };
}

/** What comes more naturally than the same again, if anything. */
function nextStep<G extends GameTypes>(
  parts: Parts<G>,
  { tone }: Ending,
  back: () => void,
): Action | undefined {
  const { definition, play, locale } = parts;
  const { t } = locale;
  const game = play.localGame;
  if (!game) return undefined;
  const { setup, counts } = game;
  if (counts) return { label: t('shareResult'), run: () => shareDaily(parts, back) };
  if (tone !== 'won') return undefined;
  const following =
    setup.entry !== undefined && entrySetup(definition, setup.players, setup.entry + 1);
  if (following) return { label: t('nextEntry'), run: () => play.switchTo(following) };

  // The modes of a group are levels, each harder than the last.
  const { modes } = definition;
  const at = modes.findIndex((mode) => isSameSetup(definition, setupOf(definition, mode), setup));
  const harder = modes[at]?.group && modes[at + 1]?.group === modes[at].group && modes[at + 1];
  if (!harder || !offersModes(play.page)) return undefined;
  const label = t('tryLevel', { level: t(`mode.${harder.name}`) });
  return { label, run: () => play.switchTo(setupOf(definition, harder)) };
}

function challengeVerdict<G extends GameTypes>({
  definition,
  play,
  locale,
}: Parts<G>): string | undefined {
  const { beat } = play.page;
  if (beat === undefined || !play.localGame || !play.isPageGame) return undefined;
  const { score, won } = scoreOf(definition, play.session);
  const counts = won || !definition.lowerIsBetter;
  const order = counts ? Math.sign(compareScores(definition, { score }, { score: beat })) : 1;
  return locale.t(['beaten', 'equalled', 'unbeaten'][order + 1], { score: beat });
}
