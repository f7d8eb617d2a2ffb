/** Finds code that may not be a student's own work: the lab's starter, or the same as another's. */
import { STARTERS, type GameName, type Source } from '../bot-lab/engine/index.js';
import { namesOfOthers } from '../common/index.js';
import type { Submission } from './submissions.js';
import type { Translate } from './texts.js';

const COMMENT_LINE = { javascript: /^[ \t]*\/\/.*/gm, python: /^[ \t]*#.*/gm };

/** A remark for each submission that calls for one. A starter is not also called a copy. */
export function copyRemarks(
  submissions: readonly Submission[],
  game: GameName,
): Map<Submission, Parameters<Translate>> {
  const remarks = new Map<Submission, Parameters<Translate>>();
  const byCode = new Map<string, Set<Submission>>();
  for (const submission of submissions) {
    const { source } = submission;
    if (typeof source === 'string') continue;
    const code = withoutSpace(source.code);
    if (isStarter(source, game)) remarks.set(submission, ['starterCode']);
    else if (code) byCode.set(code, (byCode.get(code) ?? new Set<Submission>()).add(submission));
  }
  for (const group of byCode.values()) {
    for (const submission of group) {
      const names = namesOfOthers(group, submission, ({ name }) => name);
      if (names) remarks.set(submission, ['sameCode', { names }]);
    }
  }
  return remarks;
}

/** A starter's comments are in the student's language, so they are not compared. */
function isStarter({ code, language }: Source, game: GameName): boolean {
  const bare = (text: string): string => withoutSpace(text.replace(COMMENT_LINE[language], ''));
  const starters = [false, true].map((solo) => bare(STARTERS[language][game](() => '', solo)));
  return starters.includes(bare(code));
}

function withoutSpace(code: string): string {
  return code.replace(/\s/g, '');
}
