// This file chooses the answers for a student's program. They are all sent before any throw is known, so they can make
// each rare situation, called a corner, only likely and not certain.
import type { Draw } from '../../../core/random.ts';
import { LEVELS, TOP_LEVEL } from '../constants.ts';
import { PURPOSES } from '../text.ts';
import type { LandQuestion } from '../types.ts';

export const NAMES = {
  twoDice: 'two dice',
  bail: 'bail',
  bank: 'landing on the Bank',
  building: (level: number) => (level === 0 ? 'buying land' : `an upgrade to level ${level}`),
  toll: (level: number) => `a level ${level} toll`,
  partToll: 'a toll paid in part',
  partFixedCost: 'a fixed cost that cannot be paid in full',
  // The game otherwise ends with that turn, and so never shows how much was taken.
  savedByBank: 'landing on the Bank after a fixed cost that cannot be paid in full',
  cannotPay: (question: LandQuestion) => `not enough money to ${PURPOSES[question]}`,
  shortOfFee: 'enough money for a price but not for its fee',
  ownTopLevel: `landing on one's own land of level ${TOP_LEVEL}`,
  otherAnswer: 'an answer that is neither y nor n',
};

export const CORNERS = [
  ...LEVELS.map((_, level) => NAMES.building(level)),
  ...LEVELS.map((_, level) => NAMES.toll(level)),
  NAMES.ownTopLevel,
  NAMES.twoDice,
  NAMES.bail,
  NAMES.bank,
  ...(Object.keys(PURPOSES) as LandQuestion[]).map(NAMES.cannotPay),
  NAMES.shortOfFee,
  NAMES.partToll,
  NAMES.partFixedCost,
  NAMES.savedByBank,
  NAMES.otherAnswer,
];

/** The program is sent about four times as many answers as the longest game needs. */
const ANSWERS = 10_000;
/** The invalid answer is a single letter, since a program may read one character at a time. */
const OTHER_ANSWER = 'x';
const OTHER_PERCENT = 5;

/**
 * Successive games use these plans in turn. The first `mixed` answers are random, and the rest are yes, so that a
 * nearly ruined player gets the warning about money. A plan that buys much reaches the high levels. A plan that buys
 * little leaves land free, and brings ruin slowly. Half the plans have no invalid answer, so that a program that cannot
 * handle one still plays whole games.
 */
const PLANS = [
  { mixed: 150, yesPercent: 70, otherPercent: OTHER_PERCENT },
  { mixed: 1_750, yesPercent: 0, otherPercent: 0 },
  { mixed: 250, yesPercent: 40, otherPercent: OTHER_PERCENT },
  { mixed: 60, yesPercent: 60, otherPercent: 0 },
];

export function chooseAnswers(game: number, draw: Draw): string[] {
  const { mixed, yesPercent, otherPercent } = PLANS[(game - 1) % PLANS.length];
  return Array.from({ length: ANSWERS }, (_, index) => {
    if (index >= mixed) return 'y';
    const percent = draw(100);
    if (percent < otherPercent) return OTHER_ANSWER;
    return percent < otherPercent + yesPercent ? 'y' : 'n';
  });
}
