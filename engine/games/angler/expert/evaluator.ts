import { forTwo } from '../../../coach/chances.ts';
import type { Evaluator } from '../../../core/evaluator.ts';
import { DECK_SIZE, type Rank } from '../../cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../../cards/row.ts';
import { HAND_SIZE, type AnglerGame } from '../game.ts';
import { playing, type AnglerTypes, type AnglerView } from '../types.ts';
import { againstGreed, atAGlance, playableCards } from './chances.ts';
import { isCountedOut, leadOverGreed } from './counted-out.ts';
import { dealer, isSolved } from './dealer.ts';
import { classify, ruleOfThumb } from './habits.ts';
import { knowledgeOf, rankIndex } from './knowledge.ts';
import { chancesAfter } from './lookahead.ts';
import otterCurve from './otter.json' with { type: 'json' };
import ratingScale from './rating.json' with { type: 'json' };
import { explain, facts } from './reasons.ts';

/** This is the error that the `rollouts` benchmark measures. */
const ERROR = 0.029;

function viewWith(game: AnglerGame, hand: Rank[], stock: Rank[]): AnglerView {
  const copy = game.clone() as AnglerGame;
  copy.hands[game.mover] = hand;
  copy.stock = stock;
  return copy.view(game.mover);
}

/** Only the mover has seen its newest cards, so any card of the stock could have come instead. */
export function otherDraws(game: AnglerGame): { view: AnglerView; weight: number }[] {
  const { stock, mover, round } = game;
  const hand = game.hands[mover];
  if (round === 1) {
    // In the first round the whole hand is new, so each group of four stock cards is taken as another possible hand.
    const pool = [...hand, ...stock];
    return Array.from({ length: Math.floor(pool.length / HAND_SIZE) }, (_, deal) => {
      const from = deal * HAND_SIZE;
      return { view: viewWith(game, pool.slice(from, from + HAND_SIZE), pool.toSpliced(from, HAND_SIZE)), weight: 1 };
    });
  }
  const pool = [hand[hand.length - 1], ...stock];
  return [...new Set(pool)].map((card) => ({
    view: viewWith(game, hand.with(-1, card), pool.toSpliced(pool.indexOf(card), 1)),
    weight: pool.filter((other) => other === card).length,
  }));
}

function judge(view: AnglerView): number[] {
  const known = knowledgeOf(view);
  return forTwo(view.mover, Math.max(...playableCards(view).map((card) => atAGlance(known, rankIndex(card)))));
}

/** The evaluator uses no random sampling, so the same view always gets the same chances. */
export const anglerEvaluator: Evaluator<AnglerTypes> = {
  ratingScale,
  otterCurve,
  measuredError: () => ERROR,
  candidates: (_choice, view) => playableCards(view).map(playing),
  judge,
  weigh: (_choice, view, steps) =>
    chancesAfter(
      view,
      steps.map(({ card }) => rankIndex(card)),
    ).map((chance) => forTwo(view.mover, chance)),
  weighQuickly(_choice, view, steps) {
    const known = knowledgeOf(view);
    return steps.map(({ card }) => forTwo(view.mover, atAGlance(known, rankIndex(card))));
  },
  otherDraws,
  dealer,
  isExact: (view, { card }, isSureWin) => isSolved(view, rankIndex(card), isSureWin),

  valueAgainstWeak(_choice, view, steps) {
    const known = knowledgeOf(view);
    return steps.map(({ card }) => (isCountedOut(view) ? leadOverGreed : againstGreed)(known, rankIndex(card)));
  },

  isObvious(_choice, view, { card }) {
    const size = catchSize(view.row, card);
    return (
      size > 0 &&
      playableCards(view).every((other) => other === card || catchSize(view.row, other) < size) &&
      card !== GOLDEN_HOOK
    );
  },
  appeal: ({ row }, { card }) => catchSize(row, card),
  temptations: (_choice, view) =>
    playableCards(view).map((card) => ({ step: playing(card), lure: catchSize(view.row, card) })),
  // Taking the largest catch is nearly always right at first, and often wrong once the cards can be counted.
  difficulty: ({ turn }) => 4.5 * (turn / DECK_SIZE - 0.5),
  // A poor card costs little while there are many catches still to come.
  forgiveness: ({ turn }) => 1.3 - 1.25 * (turn / DECK_SIZE) ** 2,
  facts: (_choice, view, { card }) => facts(view, card),
  ruleOfThumb: (_choice, view) => ruleOfThumb(view),
  explain: (_choice, view, better, worse, faulted) =>
    explain(
      view,
      better.card,
      worse.card,
      faulted.map(({ card }) => card),
    ),
  classify: (_choice, view, better, worse) => classify(view, better.card, worse.card),
};
