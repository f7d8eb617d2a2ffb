import { gameText, loadLanguage, without, type Embed } from '../site-page/index.js';
import { withHiddenElement } from './hidden-element.js';
import { stillFrameOf } from './still-frame.js';
import { trace } from './tracing/trace.js';

export interface Picture {
  /** A whole file, in plain ASCII. */
  readonly svg: string;
  /** In CSS pixels: as large as the element shows it. */
  readonly width: number;
  readonly height: number;
}

/** Whether it is a diagram, an exercise or a replay. */
export function hasPicture({ values }: Embed): boolean {
  return 'diagram' in values || 'replay' in values;
}

/**
 * Traces the real element, so that no game's look is written twice. The embed's own `lang` outranks
 * `language`. Rejects with the element's message if it finds anything wrong.
 */
export async function pictureOf(embed: Embed, language: string): Promise<Picture> {
  const { tag, values } = 'answer' in embed.values ? without(embed, 'marks', 'heat') : embed;
  const { caption, lang = language } = values;
  const theme = values.theme === 'dark' ? 'dark' : 'light';
  await loadLanguage(lang);
  return withHiddenElement({ tag, values: { ...values, lang, theme } }, (element) =>
    trace(stillFrameOf(element), caption ?? gameText(tag, lang, 'title')),
  );
}
