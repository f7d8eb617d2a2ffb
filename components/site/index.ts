/** site.js: it reads the address, and loads what that shows. It holds no Lit, no game and no tool. */
import { offerOnlineLoader } from '../features/online/index.js';
import * as ru from '../languages/ru.js';
import * as zh from '../languages/zh.js';
import { addLanguagePack } from '../platform/index.js';
import { embedGame } from './embedded-game.js';
import { tellOfFailures } from './load-failures.js';
import { loadOnline } from './online.js';
import { applyPreferences } from './preferences.js';
import { followReleases } from './releases.js';
import { Router } from './router.js';

addLanguagePack('ru', { site: ru.site });
addLanguagePack('zh', { site: zh.site });

applyPreferences();
tellOfFailures();
offerOnlineLoader(loadOnline);

const query = new URLSearchParams(location.search);
if (query.has('embed')) void embedGame(query);
// The worker fetches the whole site, which must not slow the first page.
else void new Router().start().then(followReleases);
