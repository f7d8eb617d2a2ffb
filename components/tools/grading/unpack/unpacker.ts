import { published } from '../../../platform/index.js';
import { loadScript } from '../../site-page/index.js';
import { Refusal } from '../refusal.js';
import type { readWorkbook } from './workbook.js';
import type { filesInZip } from './zip.js';

export const UNPACKER = 'recess-games:unpacker';

export interface Unpacker {
  filesInZip: typeof filesInZip;
  readWorkbook: typeof readWorkbook;
}

export async function unpacker(): Promise<Unpacker> {
  if (!published(UNPACKER)) {
    await loadScript('site/unpack.js').catch(() => Promise.reject(new Refusal('noUnpacker')));
  }
  return published(UNPACKER) as Unpacker;
}
