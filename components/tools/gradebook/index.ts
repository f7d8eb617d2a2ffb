/** Reports the grade of the page's task to a SCORM 1.2 or SPLICE host, and keeps the work there. */
import { readCount } from '../../features/assignment/index.js';
import * as ru from '../../languages/ru.js';
import * as zh from '../../languages/zh.js';
import { addLanguagePack, publish, published } from '../../platform/index.js';
import { Gradebook } from './gradebook.js';
import { ScormApi } from './scorm-api.js';
import { Scorm } from './scorm.js';
import { Splice } from './splice.js';

export type { GradebookSettings } from '../../features/assignment/index.js';

addLanguagePack('ru', { gradebook: ru.gradebook });
addLanguagePack('zh', { gradebook: zh.gradebook });

const STARTED = 'recess-games:gradebook';

// A second copy of the script would open the LMS's session twice. Node has no page to grade.
if (typeof window !== 'undefined' && !published(STARTED)) {
  publish(STARTED, true);
  const api = ScormApi.find();
  if (api) new Gradebook(new Scorm(api));
  else if (parent !== window) new Gradebook(new Splice());
  const count = globalThis.recessGradebook?.count;
  if (!readCount(count))
    console.error(`recessGradebook.count must be best, first or last, not "${count}". Using best.`);
}
