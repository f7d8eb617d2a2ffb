import { GAMES } from '../../games.js';
import { LAB } from '../site-page/index.js';

/** All that an author can embed. */
export const TAGS = [...GAMES.keys(), LAB];
