// This file reads the meaning of a program's lines in any wording, so that its rules can be judged apart from its text.
import type { LandQuestion } from '../types.ts';

export type Kind =
  LandQuestion | 'dice' | 'over' | 'board' | 'money' | 'turn' | 'toll' | 'bank' | 'warning' | 'rule' | 'other';

export interface Message {
  kind: Kind;
  text: string;
  /** A message is certain if its wording leaves no doubt of its kind. Others are used only if no certain one fits. */
  certain: boolean;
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

/** These patterns identify a kind for certain. They are tried in order, on lower-case text without spaces. */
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

/** These patterns only suggest a kind. They are tried in order, on the text with its case and spaces kept. */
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
/** A terminal's colour codes are removed before a line is read, so that their digits are not taken for an amount. */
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
  // A throw may be written as a sum, such as "3 + 4 = 7", so its amount is the last number on the line.
  const amount = plain.match(AMOUNT)?.at(kind === 'dice' ? -1 : 0);
  return {
    kind,
    text,
    certain,
    seat: name === undefined ? undefined : 'AB'.indexOf(name),
    amount: amount === undefined ? undefined : Number(amount.replace(/[$,]/g, '')),
  };
}

export function withAmount({ text, amount }: Message, other: number | string | undefined): string {
  return amount === undefined || other === undefined ? text : text.replace(String(amount), String(other));
}

export function isQuestion(kind: Kind): kind is LandQuestion {
  return QUESTIONS.some(([question]) => question === kind);
}

// If a program omits a line end, two messages share a line. The patterns below find where the second one begins.
const OPENING = /Player [AB]'s (?:money|turn)|Pay \$?\d|Points of dice|You (?:need to|received|do not)|Game over/;
const SEAMS = [
  String.raw`(?=${OPENING.source})(?<=\S|(?:[.!?\]\d]|Jail)\s+)`,
  // A message may begin after a question's "[y/n]", and after any prompt sign that follows it.
  String.raw`(?<=\[y/n\][:>\s]{0,4})(?![:>\s])`,
  // A program's own prompt, such as "Enter y or n: ", may have no line end either.
  String.raw`(?=Points of dice|You do not|Game over|Pay \$\d)(?<=(?:[:>)'"]|\b[nN])\s+)`,
  // A message may begin where a new sentence has no space before it.
  String.raw`(?<=[.!\d])(?=[A-Z][a-z])`,
  // A message may begin before or after a board's line of dashes, or between two such lines that are joined.
  String.raw`(?<!-)(?=-{10})|(?!-)(?<=-{10})|(?=-{80})(?<=(?<!-)-{80})`,
];
const SEAM = new RegExp(SEAMS.join('|'));

/** Splits one line into its messages. A blank line counts as one message. */
export function readMessages(line: string): Message[] {
  const pieces = line.split(SEAM).filter((piece) => piece.trim() !== '');
  return (pieces.length > 1 ? pieces : [line]).map(readMessage);
}
