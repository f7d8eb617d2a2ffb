import * as ru from '../languages/ru.js';
import * as zh from '../languages/zh.js';
import { addLanguagePack } from '../platform/texts/catalog.js';
import { register } from '../platform/register.js';
import { GamePicture } from './arcade/game-picture.js';
import { EmbedBuilder } from '../tools/builder/embed-builder.js';
import { GridPainter } from '../tools/builder/painter/grid-painter.js';
import { ResultChecker } from '../tools/checker/result-checker.js';
import { ClassRoom } from '../tools/classroom/class-room.js';
import { embedGame, UnknownGame } from './embedded-game.js';
import { LabPicker } from './lab-picker.js';
import { PlayPage } from './play-page.js';
import { applyPreferences } from './preferences.js';
import { followReleases } from './releases.js';
import { SiteNav } from './site-nav.js';

addLanguagePack('ru', {
  shared: ru.shared,
  site: ru.site,
  botLab: ru.botLab,
  builder: ru.builder,
  checker: ru.checker,
  classroom: ru.classroom,
});
addLanguagePack('zh', {
  shared: zh.shared,
  site: zh.site,
  botLab: zh.botLab,
  builder: zh.builder,
  checker: zh.checker,
  classroom: zh.classroom,
});

if (new URLSearchParams(location.search).has('embed')) embedGame();
else followReleases();
applyPreferences();

register('site-nav', SiteNav);
register('game-picture', GamePicture);
register('play-page', PlayPage);
register('unknown-game', UnknownGame);
register('embed-builder', EmbedBuilder);
register('grid-painter', GridPainter);
register('lab-picker', LabPicker);
register('class-room', ClassRoom);
register('result-checker', ResultChecker);
