/** What this browser keeps: the secret seed, without which grades cannot be had again, and the last form. */
import { randomId } from '../../../model/index.js';
import { readPasted } from '../../common/index.js';
import { LAB, siteStore, type Embed } from '../../site-page/index.js';

export interface Remembered {
  readonly seed: string;
  readonly seconds: string;
  readonly form?: Embed | undefined;
}

export function recall(): Remembered {
  return remember({});
}

/** Laid over what is stored, which another tab may have changed. */
export function remember(change: Partial<Remembered>): Remembered {
  const slot = siteStore.open('grade', read);
  const stored = slot.value ?? siteStore.open('class', readFields).value;
  const remembered = { seed: randomId(), seconds: '', ...stored, ...change };
  slot.save(remembered);
  return remembered;
}

function read(data: unknown): Remembered {
  const { seed, seconds, form } = data as Remembered;
  return {
    seed: `${seed}`,
    seconds: `${seconds}`,
    form: form && { tag: form.tag, values: { ...form.values } },
  };
}

/** Release 1.1 kept a lab's fields, with its other attributes as one text. */
function readFields(data: unknown): Remembered {
  const { seed, seconds = '', more = '', ...fields } = data as Record<string, string>;
  const filled = Object.entries(fields).filter(([, text]) => text.trim());
  const values = { ...readPasted(`<${LAB} ${more}>`)?.values, ...Object.fromEntries(filled) };
  return { seed: seed || randomId(), seconds, form: { tag: LAB, values } };
}
