/** What the tools and the site use of this layer. */
export { dialogStyles } from '../../styles/ui/dialog.js';
export { button, icon, ICONS, type Action } from './buttons.js';
export type { Card, Picture } from './card.js';
export { CellGrid } from './cell-grid.js';
export { renderDialog, type Dialog } from './dialog-box.js';
export { Dialogs } from './dialogs.js';
export { renderErrors } from './errors.js';
export { checkField, inputOf, selectAll, selectField } from './fields.js';
export { dateText, scoreText } from './figures.js';
export { fileButton } from './file-input.js';
export { renderMarks } from './marks/mark-art.js';
export { itemsOf, readMark, type Layout, type Mark } from './marks/marks.js';
export { renderWords } from './words.js';
