// Reads what a line means, however it is worded, so that the rules can be judged apart from the text.
import type { LandQuestion } from '../types.ts';

export type Kind =
  LandQuestion | 'dice' | 'over' | 'board' | 'money' | 'turn' | 'toll' | 'bank' | 'warning' | 'rule' | 'other';

export interface Message {
  kind: Kind;
  text: string;
  /** Whether the wording leaves no doubt of the kind. If not, it counts only where the game lacks a line of that kind. */
  certain: boolean;
  /** The player that it names. */
  seat?: number;
  amount?: number;
}

const ASKS = /\by(es)?\W*(or )?no?\b|^\W*pay\b.*\?/i;
const QUESTIONS: [LandQuestion, RegExp][] = [
  ['bail', /prison|jail|bail/i],
  ['upgrade', /upgrad|raise/i],
  ['buy', /buy|purchas/i],
  ['two-dice', /dice|\bdie\b/i],
];

/** Tried in order, on the text in lower case and without spaces. */
const CERTAIN: [Kind, RegExp][] = [
  ['rule', /^([-=_*#~])\1{9,}$/],
  ['board', /^\W*[ab]{0,2}\W?bank[^$]{24,}jail\W*$/],
  ['money', /^player[ab]\W?s?money\W*\d/],
  ['turn', /^player[ab]\W?s?turn/],
  ['dice', /^points?of(the)?dices?\W*\d/],
  ['toll', /^youneedtopay/],
  ['bank', /^youreceived.*bank/],
  ['warning', /^youdonothaveenough/],
  ['over', /^gameover.*winner/],
];

/** Tried in order, on the text as it is. */
const LIKELY: [Kind, RegExp][] = [
  ['warning', /enough|afford|insufficient/i],
  ['over', /\bwin|\bwon\b|game\s*over/i],
  ['other', /jail|prison/i],
  ['dice', /(dice|\bdie\b|\broll|\bthr[eo]w|point)\D*\d/i],
  ['bank', /bank/i],
  ['toll', /\bpa(y|id)|toll|\bowe|\brent/i],
  ['turn', /turn|\bmove\W*$|playing/i],
  ['money', /(money|cash|balance|asset|\bha(s|ve)\b|\b[AB]\b\W*(?=\d))\D*\d/i],
];

const PLAYER = /(?<=[Pp]layer\s*)[ABab](?![a-rt-z])|\b[AB]\b/;
/** A colour code's digits are no amount. */
// eslint-disable-next-line no-control-regex
const COLOUR = /\u001b\[[\d;]*m/g;
const AMOUNT = /(-\$?)?\d+(,\d{3})*(\.\d+)?(e[+-]?\d+)?/gi;

export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}

function kindOf(text: string): Pick<Message, 'kind' | 'certain'> {
  const bare = withoutSpaces(text).toLowerCase();
  const certain = CERTAIN.find(([, pattern]) => pattern.test(bare));
  if (certain) return { kind: certain[0], certain: true };
  const question = QUESTIONS.find(([, pattern]) => pattern.test(text));
  const asks = ASKS.test(text) || bare.includes('y/n');
  if (question && (asks || text.includes('?'))) return { kind: question[0], certain: asks };
  return { kind: LIKELY.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other', certain: false };
}

function readMessage(text: string): Message {
  const plain = text.replace(COLOUR, '');
  const { kind, certain } = kindOf(plain);
  const name = PLAYER.exec(plain)?.[0].toUpperCase();
  // A throw may be written as a sum.
  const amount = plain.match(AMOUNT)?.at(kind === 'dice' ? -1 : 0);
  return {
    kind,
    text,
    certain,
    seat: name === undefined ? undefined : 'AB'.indexOf(name),
    amount: amount === undefined ? undefined : Number(amount.replace(/[$,]/g, '')),
  };
}

/** One of the sample's lines, with another amount in it. */
export function withAmount({ text, amount }: Message, other: number | string | undefined): string {
  return amount === undefined || other === undefined ? text : text.replace(String(amount), String(other));
}

export function isQuestion(kind: Kind): kind is LandQuestion {
  return QUESTIONS.some(([question]) => question === kind);
}

// Where one message ends and the next begins, in a line whose line end was left out.
const OPENING = /Player [AB]'s (?:money|turn)|Pay \$?\d|Points of dice|You (?:need to|received|do not)|Game over/;
const SEAMS = [
  String.raw`(?=${OPENING.source})(?<=\S|(?:[.!?\]\d]|Jail)\s+)`,
  // After a question, and any prompt sign of its own.
  String.raw`(?<=\[y/n\][:>\s]{0,4})(?![:>\s])`,
  // A new sentence with no space before it.
  String.raw`(?<=[.!\d])(?=[A-Z][a-z])`,
  // Before and after the rule of a board, and between two of them.
  String.raw`(?<!-)(?=-{10})|(?!-)(?<=-{10})|(?=-{80})(?<=(?<!-)-{80})`,
];
const SEAM = new RegExp(SEAMS.join('|'));

/** The messages on one line. A blank line is one message. */
export function readMessages(line: string): Message[] {
  const pieces = line.split(SEAM).filter((piece) => piece.trim() !== '');
  return (pieces.length > 1 ? pieces : [line]).map(readMessage);
}
