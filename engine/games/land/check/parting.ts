import { quoted } from '../../../check/remarks.ts';
import { FACES } from '../../../core/step.ts';
import { TOP_LEVEL } from '../constants.ts';
import type { Item, Passage } from './items.ts';
import type { Judge } from './judge.ts';
import { withAmount } from './messages.ts';
import { pairUp } from './pairing.ts';
import type { Expected } from './referee.ts';

const ENDING = 'The game ends when a player ends their turn with $0, and the other wins.';
const ASKING =
  `Free land is offered for sale, one's own land below level ${TOP_LEVEL} for an upgrade, and a Jail for bail. ` +
  'A y or an n settles the question.';

export function describeAwaited(awaited: Expected): string {
  return quoted(awaited.kind === 'dice' ? withAmount(awaited, 'N') : awaited.text);
}

/** Compares the passage's boards and warnings first, since one of them may show an earlier cause of the divergence. */
function lookForCause(judge: Judge, { items, last }: Passage): void {
  const expected = judge.referee.expected.filter(({ kind }) => kind !== 'turn' && kind !== 'over');
  for (const item of items) item.isNoted ||= item.kind === 'turn';
  judge.compareText(pairUp(expected, items), items, last);
}

export function partAtTurn(judge: Judge, passage: Passage, { line, text }: Item): void {
  const { game, sentences } = judge.referee;
  lookForCause(judge, passage);
  const rule = sentences || 'The players take turns, and A starts.';
  judge.observations.part(
    'turn',
    line,
    `Expected ${game.players[game.mover].name}'s turn, but got ${quoted(text)}. ${rule}`,
  );
}

export function partAtThrow({ referee: { dice }, observations }: Judge, { line, text }: Item): void {
  const rule = `The player ${dice === 1 ? 'did not pay' : 'paid'} for two dice.`;
  observations.part(
    `throw ${dice}`,
    line,
    `Expected ${dice} to ${dice * FACES.length} points, but got ${quoted(text)}. ${rule}`,
  );
}

export function partAtSecondAsking({ observations }: Judge, { line, text, kind }: Item): void {
  const got =
    kind === 'warning' ? `reads another answer, and prints ${quoted(text)} again` : `asks again, with ${quoted(text)}`;
  const message = `After a yes without enough money, the program ${got}. That yes counts as a no, and the turn goes on.`;
  observations.settle();
  observations.part('asked again', line, message);
}

export function partAtLastAnswer({ observations }: Judge, line: number, answers: number): void {
  observations.part(
    'endless',
    line,
    `The game is still going on after all ${answers.toLocaleString('en')} answers. ${ENDING}`,
  );
}

export function partAtPassageEnd(judge: Judge, passage: Passage, awaited: Expected): void {
  const { observations, referee } = judge;
  const { items, last } = passage;
  const board = items.find(({ rows }) => rows);
  if (awaited.kind === 'dice' && board) {
    const { line } = board;
    const message = `Expected ${describeAwaited(awaited)}, but got a board.`;
    observations.add({ level: 'text', topic: 'missing dice', line, message });
    return observations.part(
      'no throw',
      line,
      'Without the points of the throw, the rules cannot be checked from here.',
    );
  }
  lookForCause(judge, passage);
  const expected = describeAwaited(referee.expected.find(({ kind }) => kind === 'over') ?? awaited);
  const rule = last.kind === 'over' ? ENDING : ASKING;
  observations.part(
    `unexpected ${last.kind}`,
    last.line,
    `Expected ${expected}, but got ${quoted(last.text)}. ${rule}`,
    last.kind === 'over' ? judge.moneyFaults : undefined,
  );
}
