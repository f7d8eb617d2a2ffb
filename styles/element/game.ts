import type { CSSResultGroup } from 'lit';
import { tokens } from '../tokens.js';
import { dialogStyles } from '../ui/dialog.js';
import { endingStyles } from './ending.js';
import { filledStyles } from './filled.js';
import { frameStyles } from './frame.js';
import { noticeStyles } from './notices.js';
import { startMenuStyles } from './start-menu.js';

/** What every game's element has, before its features' styles and its own. */
export const gameStyles: CSSResultGroup = [
  tokens,
  frameStyles,
  dialogStyles,
  noticeStyles,
  startMenuStyles,
  endingStyles,
  filledStyles,
];
