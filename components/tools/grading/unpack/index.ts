/** The entry of `site/unpack.js`, which Grade loads at the first zip or workbook. */
import { publish } from '../../../platform/index.js';
import { UNPACKER, type Unpacker } from './unpacker.js';
import { readWorkbook } from './workbook.js';
import { filesInZip } from './zip.js';

publish(UNPACKER, { filesInZip, readWorkbook } satisfies Unpacker);
