import type { Medals } from '../features/daily/index.js';

/** Of the daily challenge. The card shows them too, and loads no definition. */
export const medals: Medals = { marks: [5000, 10_600, 11_400] };
