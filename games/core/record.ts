/**
 * The record as text: `RG1.<header>.<step>.<step>.<checksum>`.
 * The header is JSON in base64url. A step is a move, or a tick's moves joined by `_`,
 * followed by `-<count>` if it repeats.
 */
import { GameError } from './errors.js';
import type { Level } from './rules.js';
import { asciiJson, digest } from './text.js';

// Every browser and Node has these, but only the DOM's types declare them.
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

export const MOST_STEPS = 1_000_000;
export const MOST_WORK = 50_000_000;
const MOST_CHARACTERS = 8_000_000;
const VERSION = 1;

/** Kept in the record and ignored by the rules. */
export interface Notes {
  /** Undo, a hint or a bot helped. */
  assisted: boolean;
  opponents: { player: number; level: Level; revision: number }[];
}

export interface Header {
  game: string;
  edition: number;
  options: object;
  seed: string;
  notes: Notes;
}

interface ParsedRecord extends Header {
  /** Still run-length encoded, so that they can be totalled before they are expanded. */
  runs: { step: string; count: number }[];
}

/** Writes a growing game again and again, at the cost of its new moves and not of them all. */
export class RecordWriter {
  readonly #movesPerStep: number;
  /** The runs that no later move can lengthen, and how many moves they hold. */
  #closed = { text: '', moves: 0 };

  constructor(movesPerStep: number) {
    this.#movesPerStep = movesPerStep;
  }

  /** `moves` must begin with those of the last call, unless `forget` came between. */
  write(header: Header, moves: readonly string[]): string {
    const stride = this.#movesPerStep;
    const stepAt = (index: number): string => moves.slice(index, index + stride).join('_');
    let { text, moves: index } = this.#closed;
    while (index < moves.length) {
      const step = stepAt(index);
      let count = 0;
      for (; stepAt(index) === step; index += stride) count++;
      text += count > 1 ? `.${step}-${count}` : `.${step}`;
      if (index + stride <= moves.length) this.#closed = { text, moves: index };
    }
    const base64 = btoa(asciiJson(header));
    const body = `RG${VERSION}.${base64.replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_')}${text}`;
    return `${body}.${checksum(body)}`;
  }

  forget(): void {
    this.#closed = { text: '', moves: 0 };
  }
}

export function writeRecord(
  header: Header,
  moves: readonly string[],
  movesPerStep: number,
): string {
  return new RecordWriter(movesPerStep).write(header, moves);
}

/** Accepts a record as it arrives: wrapped or quoted by mail, or inside its whole link. */
export function findRecord(input: unknown): string {
  if (typeof input !== 'string') throw damaged('it is not text');
  if (input.length > MOST_CHARACTERS) throw tooLarge(`${MOST_CHARACTERS} characters`);
  const joined = input.slice(input.lastIndexOf('#') + 1).replace(/[\s>\u200b\u00ad]/g, '');
  const [text, version] = /RG(\d{1,9})\.[\w.-]*\w/.exec(joined) ?? [];
  if (!text) throw damaged('it should begin with RG and a number');
  if (Number(version) > VERSION) throw newer(`format ${version}`);
  return text;
}

export function parseRecord(input: unknown): ParsedRecord {
  const text = findRecord(input);
  const end = text.lastIndexOf('.');
  const body = text.slice(0, end);
  if (text.slice(end + 1) !== checksum(body)) throw damaged('it was cut off or altered');
  const [, header, ...steps] = body.split('.');
  return { ...readHeader(header), runs: steps.map(readRun) };
}

export function damaged(cause: string): GameError {
  return new GameError('damaged-record', `The record is damaged: ${cause}.`);
}

export function illegal(cause: string): GameError {
  return new GameError('illegal-record', `The record breaks the rules: ${cause}`);
}

export function tooLarge(limit: string): GameError {
  return new GameError('large-record', `The record is too large: the limit is ${limit}.`);
}

export function newer(what: string): GameError {
  return new GameError('newer-record', `The record needs a newer Recess Games: it has ${what}.`);
}

function checksum(body: string): string {
  return digest(body).padStart(7, '0');
}

function readRun(text: string): ParsedRecord['runs'][number] {
  const [, step, count = 1] = /^(\w+)(?:-([1-9]\d*))?$/.exec(text) ?? [];
  if (!step) throw damaged('a move cannot be read');
  return { step, count: Number(count) };
}

function readHeader(text: string): Header {
  let header: Header;
  try {
    header = Object(JSON.parse(atob(text.replace(/-/g, '+').replace(/_/g, '/'))));
  } catch {
    throw damaged('its header cannot be read');
  }
  const { game, edition, options, seed, notes } = header;
  const complete =
    typeof game === 'string' &&
    Number.isInteger(edition) &&
    options instanceof Object &&
    typeof seed === 'string' &&
    typeof notes?.assisted === 'boolean' &&
    Array.isArray(notes.opponents) &&
    notes.opponents.every(
      (bot) =>
        Number.isInteger(bot?.player) &&
        typeof bot.level === 'string' &&
        Number.isInteger(bot.revision),
    );
  if (!complete) throw damaged('its header is incomplete');
  return { game, edition, options, seed, notes };
}
