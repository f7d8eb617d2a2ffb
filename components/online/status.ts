import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { button } from '../shared/buttons.js';
import type { Action } from '../shared/controllers/dialogs.js';
import type { Party } from './party.js';

/** How each state of a party shows: as going well, as waiting, or as broken. */
const TONES = {
  inviting: 'pending',
  joining: 'pending',
  playing: 'good',
  waiting: 'pending',
  offered: 'pending',
  asked: 'good',
  lost: 'bad',
  left: 'bad',
  stopped: 'bad',
} as const;

export type Status = keyof typeof TONES;

export function statusOf<G extends GameTypes>(party: Party<G>): Status {
  const { ending, session, rematch } = party;
  if (ending) return ending === 'left' ? 'left' : 'stopped';
  if (!session) return party.hosting ? 'inviting' : 'joining';
  if (party.lost) return 'lost';
  if (rematch.theirs) return 'asked';
  if (session.waiting) return 'waiting';
  return rematch.own ? 'offered' : 'playing';
}

export function renderBanner(
  status: Status,
  text: string,
  next: Action | undefined,
  leave: Action,
): TemplateResult {
  return html`<div class="online ${TONES[status]}">
    <span>${text}</span>${next ? button(next) : nothing}${button(leave, 'tool')}
  </div>`;
}
