// This file handles the points that the assignment leaves open. A program that decides one of them differently from the
// engine gets only a note, and the check goes on.
import { quoted } from '../../../check/remarks.ts';
import { TOP_LEVEL } from '../constants.ts';
import { NAMES } from './answers.ts';
import { showsLevelAboveTop } from './board.ts';
import type { Item, Passage } from './items.ts';
import type { Judge } from './judge.ts';
import { pairUp } from './pairing.ts';
import { TOP_LEVEL_UPGRADE } from './payments.ts';
import type { Referee } from './referee.ts';

const OUR_ENDING = "We end the game when a player's own turn ends with $0. The assignment leaves this open";

export function noteLateEnding({ observations }: Judge, { line }: Item): void {
  observations.note('late ending', line, `The game goes on here. ${OUR_ENDING}, so the check goes on too.`);
}

/** Returns the engine's winners if it has ended the game, and otherwise the seats whose opponent just had $0. */
function possibleWinners({ expected, winners, broke }: Referee): number[] {
  return expected.some(({ kind }) => kind === 'over') ? [...winners] : [...broke].map((loser) => 1 - loser);
}

/** Judges a passage that ends the game. If the game cannot end that way, does nothing and returns false. */
export function judgeEnding(judge: Judge, { items, last }: Passage): boolean {
  const { referee, observations } = judge;
  const winner = possibleWinners(referee).find((seat) => seat === (last.seat ?? seat));
  if (winner === undefined) return false;

  const end = referee.expected.findIndex(({ kind }) => kind === 'over');
  if (end < 0) observations.note('other ending', last.line, `The game ends here, with the loser at $0. ${OUR_ENDING}.`);
  // The Bank can save nobody in a program that ends the game at the fixed cost, so that corner is not waited for.
  if (end < 0 && referee.offer?.opensTurn && referee.offer.balance === 0) referee.reached.add(NAMES.savedByBank);
  const pairs = pairUp(end < 0 ? referee.expected : referee.expected.slice(0, end), items);
  // If the fixed cost ruins a player, the program may omit the opening lines of that last turn.
  // Opening lines that name another player belong to a turn in jail.
  const isOwn = pairs.every(
    ({ expected, index = -1 }) => expected.kind !== 'turn' || (items[index]?.seat ?? expected.seat) === expected.seat,
  );
  const due = pairs.filter(({ expected, index }) => !expected.opensTurn || (index !== undefined && isOwn));
  judge.compareText(due, items, last);
  judge.compareMessage(referee.lastLine(winner), last);
  return true;
}

/** Says whether the item offers to upgrade top-level land. If so, it makes a note and accepts any charge for it. */
export function allowsTopLevelOffer({ referee, observations }: Judge, item: Item): boolean {
  const { kind, text, line } = item;
  const { atTopLevel, expected } = referee;
  if (kind !== 'upgrade' || atTopLevel === undefined) return false;
  const message = `Got ${quoted(text)} on land of level ${TOP_LEVEL}, where we ask nothing. The assignment leaves this open.`;
  observations.note('top level', line, message);
  item.isNoted = true;
  expected.find((due) => due.kind === 'money' && due.seat === atTopLevel)?.payments?.push(TOP_LEVEL_UPGRADE);
  return true;
}

/** Says whether accepting an upgrade at the top level has put a higher level on the board. If so, it makes a note. */
export function goesAboveTopLevel({ referee, observations }: Judge, items: readonly Item[]): boolean {
  if (!referee.expected.some(({ payments }) => payments?.includes(TOP_LEVEL_UPGRADE))) return false;
  const board = items.findLast(({ rows }) => rows);
  if (!board || !showsLevelAboveTop(board)) return false;
  const message = `The board shows land above level ${TOP_LEVEL}. The rules give it no toll, so the rest of this game is not checked.`;
  observations.note('above the top level', board.line, message);
  return true;
}
