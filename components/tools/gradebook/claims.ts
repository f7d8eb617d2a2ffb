/** Work in this browser that may be the student's, or may be another's. Only they can say. */
import { addsTo, NAMED, VISIT, type Homework, type Kept } from '../../features/assignment/index.js';
import { launch } from '../../platform/index.js';
import type { State } from './state.js';

export class Claims {
  /** What the student has said no to, since the page was opened. */
  readonly #declined = new Set<string>();

  /** Takes over what is surely theirs and has nothing new. `held` is the host's, if it has answered. */
  tidy(homework: Homework, held: State | undefined): void {
    const ownVisit = VISIT + launch().visit;
    for (const kept of othersOn(homework)) {
      // A host that names its students does so only after the visit has begun.
      if (kept.owner === ownVisit) homework.add(kept.work);
      else if (!isMarked(kept, held) || addsTo(homework.work, kept.work)) continue;
      homework.discard(kept.owner);
    }
  }

  /** The next to ask about: any with this student's mark, and then the latest with nobody's. */
  offer(homework: Homework, held: State | undefined): Kept | undefined {
    const mayBeTheirs = (kept: Kept): boolean =>
      isMarked(kept, held) || (!kept.work.author && (kept.owner[0] === VISIT || !homework.heir));
    const open = othersOn(homework).filter(
      (kept) =>
        !this.#declined.has(idOf(homework, kept)) &&
        mayBeTheirs(kept) &&
        addsTo(homework.work, kept.work),
    );
    return open.find((kept) => isMarked(kept, held)) ?? open[0];
  }

  /** Under a host it becomes the student's, and is offered to nobody again. With none, a visit goes on. */
  accept(homework: Homework, kept: Kept, held: State | undefined): void {
    const { owner, work } = homework;
    const resumesVisit = !held && kept.owner[0] === VISIT;
    if (resumesVisit) homework.choosePupil(kept.owner.slice(1));
    homework.add(resumesVisit ? work : kept.work);
    homework.write(() => ({}));
    if (held || resumesVisit) homework.discard(resumesVisit ? owner : kept.owner);
    // With no host, the rest are the other pupils'. With one, any may be a visit that got no answer.
    if (resumesVisit)
      for (const other of othersOn(homework).filter(({ work }) => !work.author))
        this.decline(homework, other);
  }

  decline(homework: Homework, kept: Kept): void {
    this.#declined.add(idOf(homework, kept));
  }
}

function othersOn({ kept, key, owner }: Homework): Kept[] {
  return kept.filter(
    (other) => other.key === key && other.owner !== owner && other.owner[0] !== NAMED,
  );
}

/** Whether the host's state goes back to the same visit as this work. */
function isMarked({ owner, work }: Kept, held: State | undefined): boolean {
  const author = held?.saved?.work.author;
  return !!author && (work.author === author || owner === VISIT + author);
}

function idOf({ owner }: Homework, kept: Kept): string {
  return `${owner} ${kept.owner} ${kept.key}`;
}
