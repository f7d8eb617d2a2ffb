import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../../../games/core/rules.js';
import { button, type Action } from '../../../ui/buttons.js';
import type { Party } from './party.js';
import type { Translate } from './texts.js';

/** How each state of online play shows: as going well, as waiting, or as broken. */
const TONES = {
  unfinished: 'pending',
  inviting: 'pending',
  joining: 'pending',
  playing: 'good',
  withBot: 'good',
  waiting: 'pending',
  offered: 'pending',
  asked: 'good',
  declined: 'pending',
  lost: 'bad',
  silent: 'bad',
  left: 'bad',
  stopped: 'bad',
} as const;

export type Status = keyof typeof TONES;

export interface Banner {
  status: Status;
  /** The first is the main one. */
  actions: Action[];
  wins?: number[];
  close?: Action | undefined;
}

export function statusOf<G extends GameTypes>(party: Party<G>): Status {
  const { ending, absence, session, rematch } = party;
  if (ending) return ending === 'left' ? 'left' : 'stopped';
  if (party.hasBot) return 'withBot';
  // A game that is over does not wait.
  if (absence) return absence === 'lost' && session?.outcome ? 'silent' : absence;
  if (!session || !party.inSync) return party.hosting && !session ? 'inviting' : 'joining';
  if (rematch.own) return rematch.theirs ? 'joining' : 'offered';
  if (rematch.theirs) return 'asked';
  if (rematch.declined) return 'declined';
  return session.waiting ? 'waiting' : 'playing';
}

/** Each status has buttons of its own, so that a second press cannot land on the next one's. */
export function renderBanner(
  t: Translate,
  { status, actions, wins, close }: Banner,
): TemplateResult {
  const [own, theirs] = wins ?? [];
  const buttons = actions.map((action, at) => button(action, at === 0 ? 'main' : ''));
  return html`<div class="online ${TONES[status]}">
    <p>
      <span>${t(`online.${status}`)}</span>
      ${own || theirs ? html`<small>${t('online.wins', { own, theirs })}</small>` : nothing}
    </p>
    ${keyed(status, html`${buttons}${close && button(close, 'tool')}`)}
  </div>`;
}
