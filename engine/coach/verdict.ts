import { sum } from './chances.ts';
import type { GradedChoice } from './graded-choice.ts';
import { isSlight } from './grades.ts';

export interface Account {
  /** Luck is the chance after each throw or draw, less the mean over all outcomes. It averages zero for anyone. */
  luck: number;
  /** Skill is the chance that the player's choices gave away, giving up included, so it is zero or negative. */
  skill: number;
  /** Drift is the model's correction of its own estimates, with the effect of hidden hands and played-out moves. */
  drift: number;
}

export interface Verdict {
  winner: number;
  /** The cause is what helped the winner most: slips, the moves of a seat that was played out, or luck and drift. */
  cause: 'luck' | 'skill' | 'playedOut';
  /** `playedBest` is the seat that played clearly better than every other, or null if none did. */
  playedBest: number | null;
  /** This is the seat that luck favoured most, `even` if that luck was small, or null if drift exceeded it. */
  luckiest: number | 'even' | null;
  /** `turningSlip` is the number of steps before the slip that turned the game, or null if no slip did. */
  turningSlip: number | null;
}

const EVEN_LUCK = 0.1;
const LEAST_TURNING_LOSS = 0.1;
const CLEARLY_MORE_ACCURATE = 0.1;

type Player = Account & { net: Account; accuracy: number | null };

/** The screen shows both chance given away and accuracy, so a player must lead clearly in one and trail in neither. */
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

/** Finds a large slip that took a loser from at least an even share of the chances to less, until the end. */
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

function causeOf(winner: number, { luck, skill, drift }: Account, byRule: GradedChoice[]): Verdict['cause'] {
  const fromRule = sum(byRule.map(({ best, played }) => played.chances[winner] - best.chances[winner]));
  const fromLuck = luck + drift - fromRule;
  if (fromRule > Math.max(0, skill, fromLuck)) return 'playedOut';
  return skill > fromLuck ? 'skill' : 'luck';
}

export function verdictOf(
  winner: number,
  players: Player[],
  choices: GradedChoice[],
  turns: { step: number; seats: number[] }[],
  byRule: GradedChoice[] = [],
): Verdict | null {
  // A game copied from another may begin when the win is already certain, and then there is nothing to explain.
  if (turns[0].seats[winner] === 1) return null;
  const best = players.findIndex((player) => players.every((other) => other === player || playedBetter(player, other)));
  const moments = [...turns, ...choices.map(({ step, best }) => ({ step, seats: best.chances }))];
  const lastLeads = players.map((_, seat) =>
    moments.reduce((last, { step, seats }) => (seats[seat] >= 1 / seats.length ? Math.max(last, step) : last), -1),
  );
  return {
    winner,
    cause: causeOf(winner, players[winner].net, byRule),
    playedBest: best < 0 ? null : best,
    luckiest: luckiestOf(players.map(({ net }) => net)),
    turningSlip: turningSlipOf(choices, winner, lastLeads)?.step ?? null,
  };
}
