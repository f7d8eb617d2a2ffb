/** From what a page has given a tag to what it asks for. Tools read tags here too, with no element. */
import type { GameTypes } from '../../games/core/rules.js';
import { firstAnswer } from '../model/keeping.js';
import type { Page, Settings } from '../model/page.js';
import { rulesOf, type Setup } from '../model/setup.js';
import { defaultsOf, fittingOptions, readAttributes } from '../platform/attributes.js';
import type { PageError } from '../platform/errors.js';
import type { Link } from '../platform/links.js';
import { slipsAmong } from '../platform/slips.js';
import { storageRoot } from '../platform/storage/student.js';
import type { Translate } from '../platform/texts/texts.js';
import type { ElementDefinition } from './feature.js';
import { foreignOptions } from './foreign-options.js';

interface Surroundings {
  readonly element?: Element;
  readonly text?: Translate<string>;
  /** Those that were found beside `given`. */
  readonly errors?: readonly PageError[];
}

export function readPage<G extends GameTypes>(
  definition: ElementDefinition<G>,
  given: ReadonlyMap<string, unknown>,
  link: Link = {},
  {
    element,
    text = (key) => definition.texts.translate(['en'], key),
    errors: known = [],
  }: Surroundings = {},
): Page {
  const { rules, attributes, features } = definition;
  const errors = [
    ...known,
    ...foreignOptions(rules.id, attributes, given),
    ...slipsAmong(given.keys(), Object.keys(attributes)),
  ];
  const values = readAttributes(attributes, given, errors);
  const defaults = defaultsOf(attributes) as Page['settings'];
  const settings = { ...defaults, ...values };
  const options = Object.fromEntries(
    Object.entries(values).filter(([name]) => name in rules.options),
  );
  const tag = { definition, settings, options, link, element, text, errors };
  const identity = [storageRoot()];
  const still = firstAnswer(features, (feature) => feature.still?.(tag));
  if (still) {
    const idle = { ...defaults, storage: false, hints: false };
    return { settings: idle, setup: setupUnder(idle, {}), still, identity, errors };
  }
  const fitting = fittingOptions(
    options,
    (tried) => rulesOf(definition, setupUnder(settings, tried)),
    errors,
  );
  const own: Page = { settings, setup: setupUnder(settings, fitting), identity, errors };
  return features.reduce((page, feature) => feature.read?.(page, tag) ?? page, own);
}

function setupUnder({ seed, players, level }: Settings, options: Setup['options']): Setup {
  return { options, seed: seed?.toString(), players, level };
}
