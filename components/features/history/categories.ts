import { attempt } from '../../../games/core/errors.js';
import type { Option } from '../../../games/core/options.js';
import { LEVELS, type GameTypes } from '../../../games/core/rules.js';
import { setupOf } from '../../model/modes.js';
import { offersOtherGames } from '../../model/page.js';
import {
  hasSetRules,
  isSameSetup,
  modeNamed,
  opponentsOf,
  readSetup,
  rulesOf,
  type Setup,
} from '../../model/setup.js';
import { ONLINE, rulesKey } from './past-game.js';
import { timeOf, type Tally } from './tally.js';
import type { Context } from './texts.js';

/** A mode, or a set of rules and opponents, in a player's words. */
export interface Category {
  /** Its rules' key, or the name of a mode that has many. */
  readonly key: string;
  /** The mode or the preset, and whatever else tells it from the others. */
  readonly words: readonly string[];
  /** The rules, the level and the number of people. */
  readonly detail: string;
  /** Absent for rules of which an earlier release has kept only the key. */
  readonly setup?: Setup;
  readonly isScored: boolean;
  /** Whether two people play each other at one device. */
  readonly isContest?: boolean;
}

/** Finds the words for the rules that games were played by. */
export class Categories<G extends GameTypes> {
  readonly #context: Context<G>;
  /** By the key of their rules. Of two with one key, a mode comes first. */
  readonly #known = new Map<string, Setup>();

  constructor(context: Context<G>) {
    const { definition, setup, page } = context.game;
    const { values: presets } = definition.rules.options.preset as { values: readonly string[] };
    const people = definition.people > 1 ? [1, 2] : [1];
    const modes = definition.modes
      .filter(({ on }) => !on)
      .flatMap((mode) =>
        people.flatMap((count) => [
          ...(mode.entries ?? [mode]).map((_, entry) => setupOf(mode, count, entry)),
          ...(mode.formerly ?? []).map((options) => ({ ...setupOf(mode, count), options })),
        ]),
      );
    const plain = presets.flatMap((preset) =>
      people.flatMap((players) => LEVELS.map((level) => ({ options: { preset }, players, level }))),
    );
    this.#context = context;
    for (const known of [...modes, ...plain, page.setup, ...(setup.mode ? [] : [setup])].reverse())
      attempt([], () => this.#known.set(this.#rulesKeyOf(known), known));
  }

  /** Of the game that is on. */
  get current(): Category {
    const { setup, isOnline, session, definition } = this.#context.game;
    if (!isOnline) return this.of(this.#rulesKeyOf(setup), setup);
    return this.of(ONLINE + rulesKey(definition.rules, session), {
      ...setup,
      options: { ...session.options },
      players: 2,
      mode: undefined,
      entry: undefined,
    });
  }

  /** Every mode that is offered, the game that is on, and all that have a result, the latest first. */
  all(tallies: readonly Tally[]): Category[] {
    const { definition, page } = this.#context.game;
    const offered = offersOtherGames(page) ? definition.modes.map((mode) => setupOf(mode)) : [];
    const played = tallies
      .toSorted((a, b) => timeOf(b) - timeOf(a))
      .flatMap(({ rules, setups }) =>
        Object.values(setups).map((setup) => this.of(rules, setup ?? undefined)),
      );
    const all = [
      ...offered.map((setup) => this.of(this.#rulesKeyOf(setup), setup)),
      this.current,
      ...played,
    ];
    return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
  }

  of(key: string, stored: Setup | undefined): Category {
    const { game, locale } = this.#context;
    const { definition } = game;
    const { t, named } = locale;
    const own = stored && attempt([], () => readSetup(definition, stored));
    const known = this.#known.get(key);
    // A page may set a mode's game by its options.
    const setup = own && (own.mode || !known?.mode || known.entry !== undefined) ? own : known;
    if (!setup) return { key, words: [t('earlierRules')], detail: '', isScored: true };

    const { mode, players } = setup;
    const options = rulesOf(definition, setup);
    const isOnline = key.startsWith(ONLINE);
    const isWholeMode = hasSetRules(definition, setup);
    const people =
      players > 1 ? [isOnline ? t('playedOnline') : t('people', { count: players })] : [];
    const rules = [...this.#wordsFor(setup, options), ...people];
    const offered = modeNamed(definition, mode);
    const isChosen = offered?.players === 'chosen';
    const isAsOffered =
      offered && (isWholeMode || isSameSetup(definition, setup, setupOf(offered, players)));
    // A game may have departed from its mode's setup, as a run that begins at a later stage does.
    const ownKey = isAsOffered && !isOnline ? this.#rulesKeyOf(setup) : key;
    return {
      key: isWholeMode ? `${mode}` : ownKey,
      // A mode that is only a level of some rules has no name of its own.
      words:
        isAsOffered && locale.has(`mode.${mode}`)
          ? [named(`mode.${mode}`), ...(isChosen && !isWholeMode ? people : [])]
          : rules,
      detail: isWholeMode ? '' : rules.join(' · '),
      setup,
      isScored: definition.isScored?.(options) !== false,
      isContest: players > 1 && !isOnline && !definition.isCooperative?.(options),
    };
  }

  /** The preset, each option that departs from it, and the computer's level. */
  #wordsFor(setup: Setup, options: G['options']): string[] {
    const { game, locale } = this.#context;
    const { definition } = game;
    const { t, named } = locale;
    const { players, level } = setup;
    const usual = attempt([], () =>
      rulesOf(definition, { options: { preset: options.preset }, players, level }),
    );
    const changes = Object.entries(options)
      .filter(([name, value]) => usual && `${value}` !== `${Reflect.get(usual, name)}`)
      .map(([name, value]) => {
        const { type }: Option = Reflect.get(definition.rules.options, name);
        // What a label says in brackets is for typing a value.
        const label = named(name).replace(/\s*[(（].*/, '');
        if (type === 'grid' || type === 'switch') return `${label} ${value ? '✓' : '✗'}`;
        return `${label}: ${type === 'choice' ? named(`${name}.${value}`) : [value].flat().join(' ')}`;
      });
    const hasBot = opponentsOf(definition, setup, options).length > 0;
    return [
      `${t('preset')}: ${named(`preset.${options.preset}`)}`,
      ...changes,
      ...(hasBot ? [`${t('level')}: ${t(`level.${level}`)}`] : []),
    ];
  }

  #rulesKeyOf(setup: Setup): string {
    const { definition } = this.#context.game;
    const options = rulesOf(definition, setup);
    return rulesKey(definition.rules, {
      options,
      notes: { opponents: opponentsOf(definition, setup, options) },
    });
  }
}
