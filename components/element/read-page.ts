import { GameError } from '../../games/core/errors.js';
import { openRecord } from '../../games/core/open-record.js';
import { layOverPreset, withAddedDefaults } from '../../games/core/options.js';
import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from '../model/definition.js';
import { readCommentary, type Commentary } from '../features/replay/commentary.js';
import {
  readDiagram,
  type Diagram,
  type DiagramSource,
} from '../features/diagrams/read-diagram.js';
import { checkGoal } from '../features/assignment/grade.js';
import { MENU, modeNamed, setupOf } from '../model/modes.js';
import { isSameSetup, readSetup, rulesOf, setsGame, type Setup } from '../model/setup.js';
import { launch, storageRoot } from '../platform/storage/student.js';
import { laterSeed, type Task } from '../features/assignment/task.js';
import {
  attributesOf,
  defaultsOf,
  fittingOptions,
  kebabCase,
  readAttributes,
  type Settings,
} from '../platform/attributes.js';
import { attempt, type PageError } from '../platform/errors.js';
import { foreignOptions } from './foreign-options.js';
import type { Link } from '../platform/links.js';
import { slipsAmong } from '../platform/slips.js';
import { taskOf } from '../features/assignment/task-of.js';

/** All that the page asks of an element, with each bad value replaced by its default. */
export interface PageOptions {
  readonly settings: Readonly<Settings & Record<string, unknown>>;
  /** There is none while any attribute is in error. */
  readonly task: Task | undefined;
  /** The page's own game. A challenge in its address stands in for it, as practice does in a preview. */
  readonly setup: Setup;
  /** Whether that has made it another game than the page set. */
  readonly isChallenge: boolean;
  /** A record to watch that came in the page's address. */
  readonly linkedReplay: string | undefined;
  /** The mode to open, from the page's address or its attribute. */
  readonly mode: string | undefined;
  /** The score to beat in a challenge. */
  readonly beat: number | undefined;
  /** Whose saved games to open. A gradebook may name the student after the element has loaded. */
  readonly storageRoot: string;
  /** If there is one, nothing is played. */
  readonly diagram?: Diagram;
  readonly commentary?: Commentary | undefined;
  readonly errors: readonly PageError[];
}

/** What there is to know of a page beyond the tag's attributes and the address. */
export interface Surroundings {
  /** Those over a board's columns, in the page's language. */
  readonly letters?: string | undefined;
  readonly commentChildren?: readonly HTMLElement[];
  readonly errors?: readonly PageError[];
}

/** A page that sets its own rules or seed, or locks them, offers only its own game. */
export function offersModes({ setup, settings }: PageOptions): boolean {
  return settings.hints && !settings.demo && !settings.replay && !setsGame(setup);
}

/** What a change of the page's options asks for. At first everything has changed. */
export function changesBetween(
  before: PageOptions | undefined,
  after: PageOptions,
): Record<'game' | 'record' | 'step' | 'mode', boolean> {
  const differs = (pick: (options: PageOptions) => unknown): boolean =>
    !before || JSON.stringify(pick(before)) !== JSON.stringify(pick(after));
  return {
    game:
      differs(({ setup, task, diagram, settings: { demo, hints, replay } }) => [
        setup,
        task?.id,
        !diagram,
        demo,
        hints,
        !replay,
      ]) || before?.storageRoot !== after.storageRoot,
    record: differs(({ linkedReplay, settings }) => linkedReplay ?? settings.replay),
    step: differs(({ settings }) => settings.at),
    mode: differs(({ mode }) => mode),
  };
}

export function readPageOptions<G extends GameTypes>(
  definition: Definition<G>,
  given: ReadonlyMap<string, unknown>,
  link: Link,
  { letters, commentChildren: children = [], errors: known = [] }: Surroundings = {},
): PageOptions {
  const { rules, diagrams } = definition;
  const attributes = attributesOf(definition);
  const errors = [
    ...known,
    ...foreignOptions(rules.id, attributes, given),
    ...slipsAmong(given.keys(), Object.keys(attributes)),
  ];
  const values = readAttributes(attributes, given, errors);
  const asked = { ...defaultsOf(attributes), ...values } as PageOptions['settings'];
  const chosen = Object.fromEntries(
    Object.entries(values).filter(([name]) => name in rules.options),
  );
  if (asked.diagram && diagrams) {
    const { options } = layOverPreset(rules, chosen);
    const diagram = readDiagram(diagrams, asked as DiagramSource, options, letters, errors);
    const { settings, ...idle } = readPageOptions(definition, new Map(), {});
    return {
      ...idle,
      settings: { ...settings, theme: asked.theme, storage: false, hints: false },
      diagram,
      errors,
    };
  }
  const { replay: record, marks, answer } = asked;
  if (asked.diagram)
    errors.push(new GameError('bad-option', `<${rules.id}> has no diagrams.`, 'diagram'));
  if (answer) errors.push(lacks('answer', 'diagram'));
  if (marks && !record) errors.push(lacks('marks', 'diagram or replay'));
  const game = readGame(definition, asked, chosen, link, errors);
  const isOwnReplay = record && !link.replay;
  const commentary = isOwnReplay
    ? readCommentary(definition, { record, marks, children, letters }, errors)
    : undefined;
  return { ...game, commentary, errors };
}

function lacks(name: string, needed: string): GameError {
  return new GameError('bad-option', `${name} needs ${needed} beside it.`, name);
}

function readGame<G extends GameTypes>(
  definition: Definition<G>,
  asked: PageOptions['settings'],
  chosen: Record<string, unknown>,
  { replay, challenge, beat = '', mode: linkedMode }: Link,
  errors: PageError[],
): Omit<PageOptions, 'errors'> {
  const { players, level } = asked;
  const hints = asked.hints && asked.goal === undefined;
  const seed = asked.seed?.toString();
  const options = fittingOptions(
    chosen,
    (tried) => rulesOf(definition, { options: tried, seed, players, level }),
    errors,
  );
  const own: Setup = { options, seed, players, level };
  const mode = attempt(errors, () => modeBeside(asked.mode, own));
  const goal = attempt(errors, () => goalFor(definition, asked.goal, own, mode));
  const settings = { ...asked, hints, goal };
  const task = errors.length > 0 ? undefined : taskOf(definition, settings, own);
  // A preview must not show the game of a task that is yet to be played.
  const linked =
    task && launch().mode === 'preview'
      ? { ...own, seed: laterSeed(seed ?? '', 'practice') }
      : challenge && attempt(errors, () => challengeSetup(definition, challenge, own, hints));
  const modeInAddress =
    !setsGame(own) && hints ? modeNamed(definition, linkedMode)?.name : undefined;
  return {
    settings,
    task,
    setup: linked || own,
    isChallenge: !!linked && !isSameSetup(definition, linked, own),
    linkedReplay: replay,
    mode: linked || asked.demo ? undefined : (modeInAddress ?? mode),
    beat: linked && /^\d{1,9}$/.test(beat) ? Number(beat) : undefined,
    storageRoot: storageRoot(),
  };
}

function modeBeside(mode: string | undefined, { options, seed }: Setup): string | undefined {
  const [other] = [...Object.keys(options), ...(seed === undefined ? [] : ['seed'])];
  if (!mode || mode === MENU || !other) return mode;
  const message = `mode="${mode}" sets its own rules and seed, so it cannot go with ${kebabCase(other)}: remove one of the two.`;
  throw new GameError('bad-option', message, 'mode');
}

function goalFor<G extends GameTypes>(
  definition: Definition<G>,
  goal: number | undefined,
  own: Setup,
  modeName: string | undefined,
): number | undefined {
  const mode = modeNamed(definition, modeName);
  if (goal !== undefined)
    checkGoal(definition, rulesOf(definition, mode ? setupOf(definition, mode) : own));
  return goal;
}

/** On a graded page a challenge changes no rule, nor a seed that the page has set. */
function challengeSetup<G extends GameTypes>(
  definition: Definition<G>,
  challenge: string,
  own: Setup,
  unlocked: boolean,
): Setup {
  const { rules } = definition;
  const { options, seed, notes } = openRecord([rules], challenge);
  if (!unlocked) return { ...own, seed: own.seed ?? seed };
  return readSetup(definition, {
    options: withAddedDefaults(rules, options),
    seed,
    players: rules.players(options) - notes.opponents.length,
    level: notes.opponents[0]?.level ?? own.level,
  });
}
