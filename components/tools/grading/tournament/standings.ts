/** Who leads a tournament so far, and each player's games. */
import { Failure, meanAndError } from '../../bot-lab/engine/index.js';
import { replaysOf } from '../bots/marks.js';
import { StudentBot, type Player } from '../bots/players.js';
import type { Replay } from '../mark.js';
import { levelInWords } from '../task/rules-in-words.js';
import { failureText, type Wording } from '../wording.js';
import type { Measuring } from './measuring.js';
import { RoundRobin, type Match } from './round-robin.js';

export type Tournament = RoundRobin | Measuring;

interface Standing {
  player: Player;
  name: string;
  /** Absent until the player has one. */
  score: number | undefined;
  figure: string;
  detail: string;
  hasFailed: boolean;
}

export type Ranked = Standing & { rank: number };

const POINTS = { won: 1, draw: 0.5, lost: 0 };

/** The best first. Equal scores share a rank. */
export function standingsOf(tournament: Tournament, wording: Wording): Ranked[] {
  const standings = tournament.players.map((player) => ({
    player,
    name: nameOf(player, wording),
    ...(tournament instanceof RoundRobin
      ? tally(matchesOf(tournament, player), wording)
      : mean(tournament, player, wording)),
  }));
  const scoreOf = ({ score }: Standing): number => score ?? -1;
  return standings
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .map((standing) => ({
      ...standing,
      rank: standings.findIndex((other) => scoreOf(other) === scoreOf(standing)) + 1,
    }));
}

export function gamesOf(tournament: Tournament, player: Player, wording: Wording): Replay[] {
  const why = (failure: Failure, one: Player): string =>
    failureText(
      failure,
      one instanceof StudentBot ? one.source.language : 'javascript',
      tournament.exercise,
      wording,
    );
  if (tournament instanceof RoundRobin) {
    return matchesOf(tournament, player).map(({ match, seat }) => {
      const { players, failures, record } = match;
      const names = players.map((one) => nameOf(one, wording));
      const problems = failures.flatMap((failure, at) =>
        failure ? `${names[at]}: ${why(failure, players[at])}` : [],
      );
      const title = names.join(' – ');
      return {
        title,
        names,
        result: wording.t(`outcome.${resultOf(match, seat)}`),
        problem: problems.join('\n'),
        record,
      };
    });
  }
  const result = tournament.results.get(player);
  return replaysOf(result, result instanceof Failure ? why(result, player) : '', wording);
}

function nameOf(player: Player, wording: Wording): string {
  return player instanceof StudentBot ? player.name : levelInWords(player.level, wording);
}

type Figures = Omit<Standing, 'player' | 'name'>;

function tally(own: { match: Match; seat: number }[], { language }: Wording): Figures {
  const results = own.map(({ match, seat }) => resultOf(match, seat));
  const score = results.reduce((sum, result) => sum + POINTS[result], 0);
  const counts = Object.keys(POINTS).map((kind) => results.filter((one) => one === kind).length);
  const hasFailed = own.some(({ match, seat }) => match.failures[seat]);
  return { score, figure: score.toLocaleString(language), detail: counts.join('–'), hasFailed };
}

function mean({ results }: Measuring, player: Player, { language }: Wording): Figures {
  const result = results.get(player);
  if (!result || result instanceof Failure) {
    return { score: undefined, figure: '–', detail: '', hasFailed: !!result };
  }
  const [figure, error] = meanAndError(result, language).split(' ± ');
  return { score: result.mean, figure, detail: `± ${error}`, hasFailed: false };
}

function matchesOf({ matches }: RoundRobin, player: Player): { match: Match; seat: number }[] {
  return matches
    .filter(({ players }) => players.includes(player))
    .map((match) => ({ match, seat: match.players.indexOf(player) }));
}

function resultOf({ winners, failures }: Match, seat: number): keyof typeof POINTS {
  if (winners.includes(seat)) return 'won';
  return winners.length === 0 && !failures[seat] ? 'draw' : 'lost';
}
