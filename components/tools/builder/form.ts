import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { LEVELS, type Level } from '../../../games/core/rules.js';
import { gradingOf, readCount } from '../../features/assignment/index.js';
import { settingsFormOf } from '../../features/settings/index.js';
import { camelCase } from '../../platform/index.js';
import { button, checkField } from '../../ui/index.js';
import { GRIDS, LAB } from '../site-page/index.js';
import type { Advice } from './advice.js';
import type { Context } from './context.js';
import { enteredIn, formOf } from './draft.js';
import { renderField } from './fields.js';
import { renderGridField } from './painter/grid-field.js';
import { PIECES } from './painter/pieces.js';
import { PAINT, paintedOptionOf } from './purposes.js';
import { definitionOf, read, takesGoal } from './reading.js';
import { compareAnswers } from './right-answers.js';
import type { Key } from './texts.js';

export function renderForm(context: Context, advice: Advice): TemplateResult {
  const { t, draft, embed, faults } = context;
  const { main, rules, settings } = formOf(draft);
  const { rules: game } = definitionOf(draft.game);
  const { offers } = settingsFormOf(definitionOf(draft.game));
  const inForce = read(embed).rules;
  const isUseless = (option: string): boolean =>
    option in game.options && offers?.(option, inForce) === false;
  const isShown = (name: string): boolean =>
    name in embed.values || GRIDS.includes(name) || !isUseless(camelCase(name));
  const fields = (names: readonly string[]): unknown =>
    repeat(
      names.filter(isShown),
      (name) => name,
      (name) => renderPart(context, advice, name),
    );
  const folded = (title: Key, names: readonly string[]): unknown => {
    const hasFault = faults.some(({ field = '' }) => names.includes(field));
    return html`<details ?hidden=${names.length === 0} ${ref(unfoldIf(hasFault))}>
      <summary>${t(title)}</summary>
      ${fields(names)}
    </details>`;
  };
  return html`${fields(main)} ${folded('moreRules', rules)} ${folded('moreSettings', settings)}`;
}

/** A fault opens its section. Putting it right must not close the section on the author. */
function unfoldIf(hasFault: boolean): (details?: Element) => void {
  return (details) => hasFault && details?.setAttribute('open', '');
}

function renderPart(context: Context, advice: Advice, name: string): unknown {
  const { t, draft, embed, shown, set } = context;
  if (GRIDS.includes(name) && draft.game in PIECES)
    return renderGridField(context, name, renderVerdict(context, advice));
  switch (name) {
    case PAINT: {
      const label = t(`paint.${paintedOptionOf(draft.game)}` as Key);
      return checkField(label, shown[PAINT] === 'on', (on) => set({ [PAINT]: on ? 'on' : '' }));
    }
    case 'count': {
      const again = gradingOf(definitionOf(draft.game)).endShowsSecrets
        ? 'otherAgain'
        : 'sameAgain';
      const isSeededGame = embed.values.seed && embed.tag !== LAB;
      const note = html`<p>
        <small
          >${isSeededGame ? t(again) : nothing} ${t('identity')}
          ${readCount(embed.values.count) === 'best' ? nothing : t('oneInMoodle')}</small
        >
      </p>`;
      return [renderField(context, name), note];
    }
    case 'goal':
      return renderGoal(context, advice);
    case 'answer':
      return renderAnswer(context);
    default:
      return renderField(context, name);
  }
}

function renderVerdict({ t, embed }: Context, { isPuzzle, solution }: Advice): unknown {
  if (!isPuzzle) return nothing;
  const limit = Number(embed.values.moves ?? 0);
  const text =
    solution?.status === 'solved'
      ? t('solvable', { count: solution.moves.length })
      : solution?.status === 'impossible' && limit
        ? t('impossibleWithin', { count: limit })
        : t(solution?.status ?? 'solving');
  return html`<p class="verdict ${solution?.status}" role="status">${text}</p>`;
}

function renderGoal(context: Context, advice: Advice): TemplateResult {
  const { t, embed, shown, set } = context;
  if (!takesGoal(embed)) return html`<p class="verdict">${t('taskIsToWin')}</p>`;
  const suggestion = (level: Level): TemplateResult => {
    const score = advice.scores[level];
    return button({
      label: `${t(`level.${level}`)}: ${score === undefined ? '…' : (score ?? '–')}`,
      pressed: `${score}` === shown.goal,
      disabled: !score,
      run: () => set({ goal: `${score}` }),
    });
  };
  const scores = html`<div class="scores" role="group" aria-labelledby="scores">
    <small id="scores"
      >${t(embed.tag === LAB ? 'botsMean' : embed.values.seed ? 'botsScore' : 'botsScoreOnce')}</small
    >
    ${LEVELS.map(suggestion)}
  </div>`;
  return html`${renderField(context, 'goal')} ${advice.isPlayed ? scores : nothing}`;
}

function renderAnswer(context: Context): TemplateResult {
  const { t, draft, embed, set } = context;
  const caution = html`<p class="verdict">${t(`otherAnswer.${draft.game}` as Key)}</p>`;
  const fill = { label: t(`fill.${draft.game}` as Key), run: () => set({ answer: undefined }) };
  return html`${renderField(context, 'answer')}
  ${compareAnswers(embed) === 'other' ? caution : nothing}
  ${button({ ...fill, pressed: !('answer' in enteredIn(draft)) })}`;
}
