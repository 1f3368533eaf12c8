// Some of what a program does is not printed. This file follows a game under several assumptions, and keeps the ones
// that explain the most of its output, so that one cause gives one finding.
import type { Line } from '../../../check/lines.ts';
import type { Remark } from '../../../check/remarks.ts';
import type { Followed } from '../../../check/report.ts';
import { FIXED_COST } from '../constants.ts';
import { Follower, GUESSES, USUAL_ASSUMPTIONS, type Assumptions } from './follower.ts';
import { dollars, formatBalance } from './ledger.ts';
import { WRONG_TIMINGS } from './timing.ts';

/** A fixed cost at the wrong moment shows in the first round, so it is suspected only if one of these sums is wrong. */
const FIRST_TURNS = 2;

/** Counts the wrong sums of each follower, in the part of the output that both could follow. */
function wrongSumsOf(...followers: Follower[]): number[] {
  const end = Math.min(...followers.map(({ observations }) => observations.partedAt ?? Infinity));
  return followers.map(({ observations }) => observations.ledger.wrongSums.filter(({ line }) => line < end).length);
}

function isBetter(one: Follower, other: Follower): boolean {
  const [mine, theirs] = wrongSumsOf(one, other);
  if (mine !== theirs) return mine < theirs;
  return (one.observations.partedAt ?? Infinity) > (other.observations.partedAt ?? Infinity);
}

type Follow = (assumed: Assumptions) => Follower;

function withBestGuesses(first: Follower, follow: Follow): Follower {
  let best = first;
  for (const omission of ['first', 'again', 'unaffordable'] as const) {
    const { assumed, omissions, observations } = best;
    const isFaultless = !observations.partedAt && observations.ledger.wrongSums.length === 0;
    if (isFaultless || !omissions.has(omission)) continue;
    for (const guess of GUESSES.filter((each) => each !== assumed[omission])) {
      const other = follow({ ...assumed, [omission]: guess });
      if (isBetter(other, best)) best = other;
    }
  }
  return best;
}

/** If a wrong moment for the fixed cost explains most of the wrong sums, returns that follower and its finding. */
function withWrongTiming(usual: Follower, follow: Follow): [Follower, Remark] | undefined {
  const sum = usual.observations.ledger.wrongSums.at(0);
  if (!sum || sum.turn > FIRST_TURNS || Math.abs(sum.shown - sum.expected) !== FIXED_COST) return undefined;
  for (const timing of WRONG_TIMINGS) {
    const other = follow({ ...usual.assumed, timing });
    const [left, all] = wrongSumsOf(other, usual);
    if (2 * left >= all) continue;
    const message = `The program takes the fixed cost ${timing.fault}. A player pays the ${dollars(FIXED_COST)} at the start of their own turn. ${formatBalance(sum)}.`;
    return [other, { level: 'rules', topic: 'timing', line: sum.line, message }];
  }
  return undefined;
}

export function followLand(output: () => Iterable<Line>, answers: readonly string[]): Followed {
  const follow: Follow = (assumed) => new Follower(output(), answers, assumed).follow();
  const usual = follow(USUAL_ASSUMPTIONS);
  const [timed, finding] = withWrongTiming(usual, follow) ?? [usual];
  const { observations, referee, began, end = 'stopped' } = withBestGuesses(timed, follow);
  const remarks = [...(finding ? [finding] : []), ...observations.remarks()];
  return { remarks, began, end, reached: referee.reached, dice: referee.faces };
}
