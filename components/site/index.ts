import { register } from '../shared/game-element.js';
import { EmbedBuilder } from './builder/embed-builder.js';
import { GridPainter } from './builder/grid-painter.js';
import { ResultChecker } from './checker/result-checker.js';
import { embedGame, UnknownGame } from './embedded-game.js';
import { LabPicker } from './lab-picker.js';
import { applyPreferences, SiteNav } from './site-nav.js';

applyPreferences();
if (new URLSearchParams(location.search).has('embed')) embedGame();

register('site-nav', SiteNav);
register('unknown-game', UnknownGame);
register('embed-builder', EmbedBuilder);
register('grid-painter', GridPainter);
register('lab-picker', LabPicker);
register('result-checker', ResultChecker);
