/** Finds a task in what a teacher gives, or in what the students have handed in. */
import { attempt } from '../../../../games/core/errors.js';
import { defineTask, gradingOf, readLabel } from '../../../features/assignment/index.js';
import { elementOrAddressIn, embedAt, embedOf } from '../../common/index.js';
import { LAB, type Embed } from '../../site-page/index.js';
import { grouped } from '../grouped.js';
import { openAnyRecord } from '../records/check.js';
import { findRecords } from '../sheets/find-records.js';
import { isRecord, type Label, type Work } from '../work/work.js';
import { departures, usualOptions } from './rules-in-words.js';

/** So many hand-ins tell which task most of them name. */
const SAMPLE = 200;

/** From a page, tag, iframe or link, a hand-in, or a model record. Throws if that record is damaged. */
export function embedInText(text: string): Embed | undefined {
  const label = /^\W*\[/.test(text) && readLabel(text);
  if (label) return embedInLabel(label);
  const found = elementOrAddressIn(text);
  if (typeof found !== 'string') return embedOf(found);
  const [embed, [model]] = [embedAt(found), findRecords(found)];
  // Beside a goal, an element takes no rules from a challenge.
  if (model && !embed?.values.goal) return embedOfRecord(model.record);
  const [, tag, mode] = /#([\w-]+)\/([\w-]+)$/.exec(found) ?? [];
  return embed ?? (tag ? { tag, values: { mode } } : undefined);
}

function embedInLabel({ values: { embed, ...values } }: Label): Embed {
  return { tag: embed, values };
}

/** The one that most hand-ins name. Bare records name their game, but no goal. */
export function likeliestEmbed(works: readonly Work[]): Embed | undefined {
  const labelled = works
    .flatMap(({ label }) => label ?? [])
    .slice(0, SAMPLE)
    .map(embedInLabel);
  const bare = labelled[0] ? [] : works.filter(isRecord).slice(0, SAMPLE);
  const embeds = [
    ...labelled,
    ...bare.flatMap(({ record }) => attempt([], () => embedOfRecord(record)) ?? []),
  ];
  const alike = [...grouped(embeds, (embed) => JSON.stringify(embed)).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** What the form starts from. As in the builder, a game that can be played alone is. */
export function usualEmbed(
  { rules }: { rules: { id: string; options: object } },
  isForBots: boolean,
): Embed {
  const values: Embed['values'] = 'solo' in rules.options ? { solo: 'on' } : {};
  return isForBots
    ? { tag: LAB, values: { ...values, game: rules.id } }
    : { tag: rules.id, values };
}

function embedOfRecord(record: string): Embed {
  const [definition, { rules, options, seed, notes }] = openAnyRecord(record);
  const terms = {
    preset: options.preset,
    ...Object.fromEntries(departures(options, usualOptions(definition, options))),
    seed: gradingOf(definition).endShowsSecrets ? seed.replace(/#\d+$/, '') : seed,
    level: notes.opponents[0]?.level,
    players: rules.players(options) - notes.opponents.length > 1 ? 2 : undefined,
  };
  return { tag: rules.id, values: defineTask(terms, '', '').values };
}
