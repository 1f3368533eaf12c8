// What a finished game came down to: who played better, and whom luck favoured.
import type { GradedChoice } from './graded-choice.ts';
import { isSlight } from './grades.ts';

/** The three causes of a change in a player's chance to win. */
export interface Account {
  /** The chance after each throw or draw, less its mean over all that could have come. It averages zero whoever plays. */
  luck: number;
  /** What choices gave away, giving up included. */
  skill: number;
  /** What the model thought better of on a closer look. With hidden hands, also what those held. */
  drift: number;
}

export interface Verdict {
  winner: number;
  /** Which did more for the winner: the others' slips less their own, or all the rest. */
  cause: 'luck' | 'skill';
  /** The seat that played clearly better than every other, if one did. */
  playedBest: number | null;
  /** The seat that luck favoured most, `even` if it favoured nobody much, or null if more is unexplained than that. */
  luckiest: number | 'even' | null;
  /** The number of steps before a slip that turned the game, if one did. */
  turningSlip: number | null;
}

const EVEN_LUCK = 0.1;
const LEAST_TURNING_LOSS = 0.1;
const CLEARLY_MORE_ACCURATE = 0.1;

type Player = Account & { net: Account; accuracy: number | null };

/** Clearly ahead in chance given away or in accuracy, and behind in neither, since the screen shows both. */
function playedBetter(player: Player, other: Player): boolean {
  const accuracy = player.accuracy === null || other.accuracy === null ? 0 : player.accuracy - other.accuracy;
  const saved = player.skill - other.skill;
  return accuracy >= 0 && isSlight(-saved) && (!isSlight(saved) || accuracy >= CLEARLY_MORE_ACCURATE);
}

function luckiestOf(nets: Account[]): Verdict['luckiest'] {
  const lucks = nets.map(({ luck }) => luck);
  const seat = lucks.indexOf(Math.max(...lucks));
  if (Math.abs(nets[seat].drift) > lucks[seat]) return null;
  return lucks[seat] < EVEN_LUCK ? 'even' : seat;
}

/** A large slip that took a loser from an even share of the chances or more to less, for the rest of the game. */
function turningSlipOf(choices: GradedChoice[], winner: number, lastLeads: number[]): GradedChoice | undefined {
  const even = 1 / lastLeads.length;
  return choices.findLast(
    ({ seat, step, loss, best, played }) =>
      seat !== winner &&
      loss >= LEAST_TURNING_LOSS &&
      best.chance >= even &&
      played.chance < even &&
      lastLeads[seat] <= step,
  );
}

export function verdictOf(
  winner: number,
  players: Player[],
  choices: GradedChoice[],
  turns: { step: number; seats: number[] }[],
): Verdict | null {
  const { luck, skill, drift } = players[winner].net;
  // A copy may begin where nothing was left to decide.
  if (turns[0].seats[winner] === 1) return null;
  const best = players.findIndex((player) => players.every((other) => other === player || playedBetter(player, other)));
  const moments = [...turns, ...choices.map(({ step, best }) => ({ step, seats: best.chances }))];
  const lastLeads = players.map((_, seat) =>
    moments.reduce((last, { step, seats }) => (seats[seat] >= 1 / seats.length ? Math.max(last, step) : last), -1),
  );
  return {
    winner,
    cause: skill > luck + drift ? 'skill' : 'luck',
    playedBest: best < 0 ? null : best,
    luckiest: luckiestOf(players.map(({ net }) => net)),
    turningSlip: turningSlipOf(choices, winner, lastLeads)?.step ?? null,
  };
}
