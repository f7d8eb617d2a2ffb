/** The buttons and the keys that undo and redo. */
import type { TemplateResult } from 'lit';
import type { Locale } from '../../platform/index.js';
import { button } from '../../ui/index.js';
import type { Edits } from './edits.js';
import { catalog } from './texts.js';

const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
const REDO = 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3';

export function renderUndoButtons<Draft>(
  edits: Edits<Draft>,
  locale: Pick<Locale, 'withCatalog'>,
): TemplateResult[] {
  const t = locale.withCatalog(catalog);
  return [
    { label: t('undo'), icon: UNDO, disabled: !edits.canUndo, run: () => edits.undo() },
    { label: t('redo'), icon: REDO, disabled: !edits.canRedo, run: () => edits.redo() },
  ].map((action) => button(action, 'tool'));
}

export function undoByKey<Draft>(edits: Edits<Draft>, event: KeyboardEvent): void {
  // The same key in a Russian layout.
  const isZ = /^[zя]$/i.test(event.key);
  if (!isZ || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (event.shiftKey) edits.redo();
  else edits.undo();
}
