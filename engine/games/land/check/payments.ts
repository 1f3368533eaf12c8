import type { MoneyEvent } from '../../../core/events.ts';
import {
  BAIL,
  BANK_GIFT,
  BANK_SLOT,
  FIXED_COST,
  LEVELS,
  TOP_LEVEL,
  TWO_DICE,
  type Payment as Price,
} from '../constants.ts';
import type { LandGame } from '../game.ts';
import { Land } from '../slots.ts';
import { PURPOSES } from '../text.ts';
import type { LandEvent, LandReason } from '../types.ts';
import { NAMES } from './answers.ts';
import { dollars, type Payment, type PaymentKind } from './ledger.ts';

type Wording = Omit<Payment, 'amount'>;

const priced = (name: string, { due, handlingFeeRate }: Price): Wording => ({
  name,
  rule: `The price is ${dollars(due)} and the handling fee is ${handlingFeeRate}%`,
});

const BUILDING = LEVELS.map(({ cost }, level) => priced(NAMES.building(level), cost));
const FIXED_COST_RULE = `Every turn costs ${dollars(FIXED_COST)}`;
const TURN = { name: 'the fixed cost', rule: `${FIXED_COST_RULE}, with no fee` };
const TURN_IN_JAIL = { name: 'a turn in jail', rule: `${FIXED_COST_RULE}, in jail too`, like: TURN.name };
const LAST_TURN = { name: NAMES.partFixedCost, rule: 'A player pays no more than they have' };

/** This payment covers a program that offers an upgrade on land of the top level, and so may charge for it. */
export const TOP_LEVEL_UPGRADE: Payment = {
  name: `an upgrade at level ${TOP_LEVEL}`,
  amount: 0,
  rule: `We ask nothing at level ${TOP_LEVEL}`,
  isRuling: true,
};

export const OTHER_ANSWER: Payment = {
  name: NAMES.otherAnswer,
  amount: 0,
  rule: 'Such an answer only gets the same question again',
};

export function fixedCost(paid: number, isInJail: boolean): Payment {
  if (paid < FIXED_COST) return { ...LAST_TURN, amount: -paid, likelyError: paid - FIXED_COST };
  return { ...(isInJail ? TURN_IN_JAIL : TURN), amount: -paid };
}

function levelUnderMover({ players, mover, slots }: LandGame): number {
  const slot = slots[players[mover].position];
  return slot instanceof Land ? slot.level : 0;
}

/** The line "You need to pay player ..." shows this whole toll, even if the player can pay only part of it. */
export function fullToll(game: LandGame): PaymentKind {
  const level = levelUnderMover(game);
  return { name: NAMES.toll(level), amount: -LEVELS[level].toll };
}

function wordMoney({ reason, amount, tax }: MoneyEvent<LandReason>, game: LandGame): Wording {
  const level = levelUnderMover(game);
  const { toll, taxRate } = LEVELS[level];
  switch (reason) {
    case 'deposit':
      return { name: 'the start of the game', rule: 'Both players start with the same fixed sum' };
    case 'fixedCost':
      return fixedCost(-amount, game.players[game.mover].numRoundsInJail > 0);
    case 'twoDice':
      return priced(NAMES.twoDice, TWO_DICE);
    case 'bail':
      return priced(NAMES.bail, BAIL);
    case 'buy':
      return BUILDING[0];
    case 'upgrade':
      return BUILDING[level + 1];
    case 'bank':
      return { name: NAMES.bank, rule: `The Bank pays ${dollars(BANK_GIFT)}, with no tax` };
    case 'tollPaid':
      if (-amount < toll) return { name: NAMES.partToll, rule: LAST_TURN.rule, likelyError: -amount - toll };
      return { name: NAMES.toll(level), rule: `That toll is ${dollars(toll)}, with no fee` };
    case 'tollReceived':
      if (amount + tax === toll) return { name: NAMES.toll(level), rule: `The tax is ${taxRate}%` };
      return { name: NAMES.partToll, rule: 'We give the owner what was paid, less tax, rounded down', isRuling: true };
  }
}

/** Returns what an event that has just happened pays or costs its seat. The amount is 0 if no money should move. */
export function paymentFor(event: LandEvent, game: LandGame): Payment | undefined {
  switch (event.type) {
    case 'money':
      return { amount: event.amount, ...wordMoney(event, game) };
    case 'declined':
      return { amount: 0, name: `choosing not to ${PURPOSES[event.question]}`, rule: 'A no costs nothing' };
    case 'cannotPay': {
      const rule = 'A yes with less than the price and its fee counts as a no';
      return { amount: 0, name: NAMES.cannotPay(event.question), rule };
    }
    case 'moved':
      if (!event.path.slice(0, -1).includes(BANK_SLOT)) return undefined;
      return { amount: 0, name: 'passing the Bank', rule: 'The Bank pays only a player who lands on it' };
    default:
      return undefined;
  }
}
