/** Entries in the groups that their mode gives them. */
import { html, type TemplateResult } from 'lit';
import type { Award } from '../../element/progress/star-log.js';
import type { Translate } from '../../platform/texts/texts.js';

/** Each group's entries, in the order in which the groups first occur. */
export function entriesByGroup(groups: readonly string[]): Map<string, number[]> {
  const within = (name: string): number[] => [...groups.keys()].filter((at) => groups[at] === name);
  return new Map([...new Set(groups)].map((name) => [name, within(name)]));
}

/** Only the group of the entry `next` is open. */
export function renderGroups(
  groups: readonly string[],
  awards: readonly (Award | undefined)[],
  next: number,
  list: (entries: number[]) => TemplateResult,
  text: Translate<string>,
): TemplateResult[] {
  return [...entriesByGroup(groups)].map(([name, entries]) => {
    const count = entries.filter((entry) => awards[entry]).length;
    return html`<details class="group" ?open=${entries.includes(next)}>
      <summary>
        <b>${text(`group.${name}`)}</b>
        <span>${text('wonOf', { count, all: entries.length })}</span>
        <small>${text(`group.${name}.detail`)}</small>
      </summary>
      ${list(entries)}
    </details>`;
  });
}
