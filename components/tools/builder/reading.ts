/** Reads an embed's values as its element will. */
import type { GameTypes } from '../../../games/core/rules.js';
import { readPage, type ElementDefinition } from '../../element/index.js';
import { taskIsToWin, type Task, type TaskPage } from '../../features/assignment/index.js';
import { diagramOn } from '../../features/diagrams/index.js';
import { GAMES } from '../../games.js';
import { rulesOf } from '../../model/index.js';
import { camelCase, kebabCase, type Attribute, type PageError } from '../../platform/index.js';
import { readLabOptions, SETTINGS, taskOf, type LabOptions } from '../bot-lab/engine/index.js';
import { attributesOf, gameText, LAB, LANGUAGES, without, type Embed } from '../site-page/index.js';

interface Reading {
  /** The tag of the game, also where it is the lab's. */
  readonly game: string;
  /** With a default for each bad value. */
  readonly rules: GameTypes['options'];
  /** The rules and the settings in force, by attribute. */
  readonly inForce: Record<string, unknown>;
  readonly errors: readonly PageError[];
  /** Of these two, a game has the first and the lab the second. */
  readonly page?: TaskPage;
  readonly lab?: LabOptions;
}

const LANG: Attribute = { type: 'choice', values: Object.keys(LANGUAGES), default: undefined };

/** Each field asks at each keystroke, and a large map or a heat map takes a while to read. */
const readings = new Map<string, Reading>();
const MOST_READINGS = 50;

export function definitionOf(game: string): ElementDefinition {
  return GAMES.get(game) as ElementDefinition;
}

/** What each of a game's attributes may be, or with `inLab` each of the lab's for that game. */
export function kindsOf(game: string, inLab = false): Record<string, Attribute> {
  return byAttribute({
    ...definitionOf(game).attributes,
    lang: LANG,
    ...(inLab && SETTINGS),
  });
}

export function read(embed: Embed): Reading {
  const attributes = attributesOf(without(embed, 'id', 'lang'));
  const { lang = '' } = embed.values;
  const key = JSON.stringify([embed.tag, attributes, lang]);
  const given = new Map(attributes.map(([name, value]) => [camelCase(name), value]));
  const reading =
    readings.get(key) ?? (embed.tag === LAB ? readLab(given) : readGame(embed.tag, given, lang));
  if (readings.size > MOST_READINGS) readings.clear();
  readings.set(key, reading);
  return reading;
}

/** `undefined` if it grades nothing. */
export function taskIn(embed: Embed): Task | undefined {
  const { page, lab } = read(embed);
  return lab?.exercise.isGraded ? taskOf(lab, embed.values.starter ?? '') : page?.task;
}

export function takesGoal(embed: Embed): boolean {
  const { game, rules } = read(embed);
  return !taskIsToWin(definitionOf(game), rules);
}

/** A value as an attribute says it. */
export function asText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return Array.isArray(value) ? value.join(' ') : `${value ?? ''}`;
}

/** The language decides how the names of cells are read. */
function readGame(game: string, given: Map<string, string>, language: string): Reading {
  const text = (key: string): string => gameText(game, language, key);
  const page = readPage(definitionOf(game), given, {}, { text });
  const rules = diagramOn(page)?.options ?? rulesOf(definitionOf(game), page.setup);
  const inForce = byAttribute({ ...page.settings, ...rules });
  return { game, rules, inForce, errors: page.errors, page };
}

function readLab(given: Map<string, string>): Reading {
  const lab = readLabOptions(given);
  const { subject, options: rules } = lab.exercise;
  const inForce = byAttribute({ ...rules, ...lab.settings });
  return { game: subject.rules.id, rules, inForce, errors: lab.errors, lab };
}

function byAttribute<Value>(byProperty: Record<string, Value>): Record<string, Value> {
  const entries = Object.entries(byProperty).map(([name, value]) => [kebabCase(name), value]);
  return Object.fromEntries(entries);
}
