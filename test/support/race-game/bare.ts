/** The race with an empty list of features. */
import { defineElement } from '../../../components/element/define-element.js';
import { GameElement } from '../../../components/element/game-element.js';
import { register } from '../../../components/platform/register.js';
import { bareRace, type RaceView } from './race.js';
import type { RaceTypes } from './rules.js';

class BareRace extends GameElement<RaceTypes> {
  static {
    this.describe(defineElement<RaceTypes, RaceView>({ ...bareRace, features: [] }));
  }
}

register('race-game', BareRace);
