/** The help, and the legend of keys that other screens show too. */
import { html, nothing, type TemplateResult } from 'lit';
import type { PickupKind } from '../../games/tanks/types.js';
import { icon } from '../ui/buttons.js';
import { COMMANDS } from './input/controls.js';
import { keyName, keyOwners } from './input/keyboard.js';
import type { Memory } from './memory.js';
import { PICKUP_ICONS } from './picture/piece-art.js';
import { versus } from './status.js';
import type { Context } from './texts.js';

export function help(context: Context, memory: Memory): TemplateResult {
  const { t } = context;
  const { map, options } = context.session.state;
  const pickups = Object.entries(PICKUP_ICONS).map(
    ([kind, path]) => html`<span>${icon(path)}${t(`pickup.${kind as PickupKind}`)}</span>`,
  );
  return html`
    <p>${goalOf(context)} ${t(map ? 'help.maze' : 'help.open')}</p>
    ${options.preset === 'run' ? html`<p>${t('help.run')}</p>` : nothing}
    ${options.scoring === 'arcade' ? html`<p>${t('help.arcade')}</p>` : nothing}
    ${(map || options.preset === 'waves') && options.enemies ? html`<p class="pickups">${pickups}</p>` : nothing}
    <p class="touch-help">${t('help.touch')}</p>
    ${legend(context, memory)}
    <p>${t('help.gamepad')}</p>
  `;
}

export function goalOf({ session: { options, notes }, t }: Context): string {
  const { preset } = options;
  const goal = t(`goal.${preset === 'run' ? 'campaign' : preset}`);
  return preset === 'duel' ? `${goal} ${versus(notes.opponents[0]?.level, t)}` : goal;
}

/** The title screen says how many `people` it is set for, who may be more than its game has. */
export function legend(context: Context, { preferences }: Memory, people?: number): TemplateResult {
  const { t } = context;
  const owners = people && context.local ? [0, 1].slice(0, people) : keyOwners(context);
  const key = (name: string): TemplateResult => html`<kbd>${keyName(name, t)}</kbd>`;
  const rows = owners.map((person, set) => {
    const [up, right, down, left, fire] = preferences.value.keys
      .slice(set * COMMANDS.length)
      .map(key);
    return html`<p>
      ${owners.includes(1) ? html`<b>${person + 1}</b>` : nothing}
      <span>${up}${left}${down}${right} ${t('drive')}</span>
      <span>${fire} ${t('fire')}</span>
    </p>`;
  });
  return html`<div class="keys">
    ${rows}
    <p><span>${key('Enter')} ${t('pause')}</span><span>${key('Esc')} ${t('exit')}</span></p>
  </div>`;
}
