import type { CSSResultGroup } from 'lit';
import { diagramStyles } from '../features/diagrams.js';
import { dialogStyles } from '../ui/dialog.js';
import { directionStyles } from './direction.js';
import { endingStyles } from './ending.js';
import { frameStyles } from './frame.js';
import { markStyles } from '../ui/marks.js';
import { modeStyles } from './start-menu.js';
import { noticeStyles } from './notices.js';
import { replayBarStyles } from '../features/replay.js';
import { statisticsStyles } from '../features/statistics.js';
import { tokens } from '../tokens.js';

/** What every game's element has, before its own styles. Of two equal rules the later wins. */
export const gameStyles: CSSResultGroup = [
  tokens,
  frameStyles,
  replayBarStyles,
  dialogStyles,
  noticeStyles,
  modeStyles,
  statisticsStyles,
  endingStyles,
  diagramStyles,
  markStyles,
  directionStyles,
];
