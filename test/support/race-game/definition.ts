import { defineElement } from '../../../components/element/define-element.js';
import { assignments } from '../../../components/features/assignment/index.js';
import { history } from '../../../components/features/history/index.js';
import { modes } from '../../../components/features/modes/index.js';
import { replays } from '../../../components/features/replay/index.js';
import { settings } from '../../../components/features/settings/index.js';
import { sharing } from '../../../components/features/sharing/index.js';
import { bareRace, type RaceView } from './race.js';
import type { RaceTypes } from './rules.js';

export const definition = defineElement<RaceTypes, RaceView>({
  ...bareRace,
  features: [
    modes([{ name: 'long', options: { preset: 'long' } }]),
    replays(),
    assignments(),
    settings(),
    history(),
    sharing(),
  ],
});
