import type { Catalog } from '../platform/texts/catalog.js';
import { catalog as uiCatalog, type UiKey } from '../ui/texts.js';

/** The element's own texts, and those that several features, games or tools use. */
export const catalog = {
  name: 'shared',
  en: {
    /** `rtl` for a language that runs from right to left. Boards keep their direction. */
    direction: 'ltr',
    newGame: 'New game',
    menu: 'Menu',
    help: 'How to play',
    sound: 'Sound',
    fullScreen: 'Full screen',
    exit: 'Exit',
    cancel: 'Cancel',
    back: 'Back',
    play: 'Play',
    continue: 'Continue',
    pause: 'Pause',
    paused: 'Paused',
    hint: 'Hint',
    score: 'Score',
    assisted: 'with help',
    result: 'Result',
    notKept: 'Nothing is saved on this page.',
    notSaved: 'The browser’s storage is full or blocked. A reload may lose this game.',
    ownSettings: 'You are playing by your own settings.',
    pageGame: 'This page’s game',
    discard: 'Start a new game?',
    preset: 'Rules',
    'preset.custom': 'Custom',
    stepForward: 'Step forward',
    position: 'Move',
    watch: 'Watch',
    moreRules: 'More rules',
    loading: 'Loading…',
    unreadable:
      'Saved data is damaged or from a newer version. It was left in place, and the game starts fresh.',
    players: 'Players',
    level: 'Computer',
    'level.easy': 'Easy',
    'level.normal': 'Normal',
    'level.expert': 'Expert',
    learners: 'For learners',
    people: { one: '{count} player', other: '{count} players' },
    practice: 'Practice',
    copy: 'Copy',
    rematch: 'Rematch',
    skill: 'Skill',
    newBest: 'A new best!',
    games: 'Games',
    winCount: 'Wins',
    bestScore: 'Best',
    starCount: 'Stars',
    streak: 'Streak',
    longestStreak: 'Longest streak',
    saveProgress: 'Save to a file',
    tryAgain: 'Try again',
    oneAttempt: 'One attempt',
  },
} satisfies Catalog;

export const COMMON_CATALOGS = [catalog, uiCatalog];

/** Each game has the last. */
export type ElementKey = keyof typeof catalog.en | UiKey | 'title';
