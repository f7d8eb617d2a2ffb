/** The block, in WordPress's editor. The rest of the plugin is in plugin/. */
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack } from '../../platform/index.js';
import { TAGS } from '../common/index.js';
import { BLOCK, LANGUAGE, t } from './block.js';
import { titleOf } from './choices.js';
import { Edit } from './edit.js';
import { fromShortcode } from './from-shortcode.js';
import { wp } from './wp.js';

addLanguagePack('ru', { wordpress: ru.wordpress, site: ru.site });
addLanguagePack('zh', { wordpress: zh.wordpress, site: zh.site });

wp.blocks.registerBlockType(BLOCK, {
  description: t('about'),
  keywords: TAGS.map((tag) => titleOf(tag, LANGUAGE)),
  edit: Edit,
  transforms: { from: [fromShortcode] },
});
