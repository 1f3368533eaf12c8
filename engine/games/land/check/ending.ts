// The moment at which a game ends is a ruling. A program may choose another, as long as the loser has been at $0.
import type { Evidence } from './evidence.ts';
import type { Item } from './items.ts';
import type { Judge } from './judge.ts';
import { pairUp } from './pairing.ts';
import type { Referee } from './referee.ts';

const OUR_RULING = "We end the game when a player's own turn ends with $0. The assignment leaves this open";

export function noteLateEnding(evidence: Evidence, { line }: Item): void {
  evidence.note('late ending', line, `The game goes on here. ${OUR_RULING}, so the check goes on too.`);
}

/** Judges a passage that ends with the game's last line. Returns false, and does nothing, if the game cannot end so. */
export function judgeEnding(referee: Referee, judge: Judge, evidence: Evidence, items: Item[], last: Item): boolean {
  const { expected, broke } = referee;
  const at = expected.findIndex(({ kind, seat }) => kind === 'over' && seat === (last.seat ?? seat));
  const winner =
    at >= 0 ? expected[at].seat : [0, 1].find((seat) => seat === (last.seat ?? seat) && broke.has(1 - seat));
  if (winner === undefined) return false;

  if (at < 0) evidence.note('other ending', last.line, `The game ends here, with the loser at $0. ${OUR_RULING}.`);
  const pairs = pairUp(at < 0 ? expected.filter(({ kind }) => kind !== 'over') : expected.slice(0, at), items);
  // A game that ends at the fixed cost may or may not open that turn.
  const due = pairs.filter(({ expected: { opensTurn }, index }) => !opensTurn || index !== undefined);
  judge.compareText(due, items, last);
  judge.compareMessage(referee.lastLine(winner), last);
  return true;
}
