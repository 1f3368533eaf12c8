// In the last rounds the game can be solved, so the coach's reason is the ending itself. It tries every way that the
// unseen cards can lie, and never looks at the real one.
import { phrase, strongest, type PhraseWith } from '../../../coach/advice.ts';
import type { Reason } from '../../../core/evaluator.ts';
import { RANKS, type Rank } from '../../cards/deck.ts';
import type { AnglerView } from '../types.ts';
import { margin, unseenCards } from './counted-out.ts';
import { after, distinct, splits, type Deal } from './endgame.ts';
import { knowledgeOf, rankIndex, takes, type Knowledge } from './knowledge.ts';

/** Returns the mover's final lead after a card, if both then play their best with every card known. */
function leadAfter(deal: Deal, card: number): number {
  const next = after(deal, card);
  if (next.stock.length === 0) return -next.lead - margin(next.row, next.hand, next.other);
  return -Math.max(...distinct(next.hand).map((reply) => leadAfter(next, reply)));
}

/** Lists how a card ends for each way that the unseen cards can lie, the worst first. */
function endingsOf(known: Knowledge, card: Rank): { deal: Deal; lead: number }[] {
  const { row, hand, held, unseenTotal, lead, winsTies } = known;
  return splits(unseenCards(known), unseenTotal - held)
    .map(({ stock, other }) => ({ row, hand, other, stock, lead: lead + (winsTies ? 0.5 : -0.5) }))
    .map((deal) => ({ deal, lead: leadAfter(deal, rankIndex(card)) }))
    .sort((a, b) => a.lead - b.lead);
}

/** Plays a card and then the best cards of both sides, and returns them with the final scores, the mover's first. */
function lineOf({ scores, mover }: AnglerView, start: Deal, first: Rank): { cards: Rank[]; scores: number[] } {
  const line = { cards: [] as Rank[], scores: [scores[mover], scores[1 - mover]] };
  for (let deal = start; deal.hand.length > 0;) {
    const cards = line.cards.length === 0 ? [rankIndex(first)] : distinct(deal.hand);
    const leads = cards.map((card) => leadAfter(deal, card));
    const card = cards[leads.indexOf(Math.max(...leads))];
    line.scores[line.cards.length % 2] += takes(deal.row, card);
    line.cards.push(RANKS[card]);
    deal = after(deal, card);
  }
  return line;
}

/** Lists the unseen cards after drawing which the card wins against any defence. */
function sureDraws(known: Knowledge, card: Rank): Rank[] {
  const lost = endingsOf(known, card).filter(({ lead }) => lead < 0);
  return unseenCards(known)
    .filter((drawn) => lost.every(({ deal }) => deal.stock.length > 0 && deal.stock[0] !== drawn))
    .map((drawn) => RANKS[drawn]);
}

export function byEnding(
  view: AnglerView,
  [card, other]: Rank[],
  faulted: Rank[],
  say: PhraseWith<'card' | 'otherCard'>,
): Reason | undefined {
  const known = knowledgeOf(view);
  const [[worst], [otherWorst]] = [card, other].map((each) => endingsOf(known, each));
  if (worst.lead > 0 && otherWorst.lead < 0) {
    const [line, otherLine] = [lineOf(view, worst.deal, card), lineOf(view, otherWorst.deal, other)];
    return say('forcedWin', {
      stock: view.stock,
      drawnCard: RANKS[worst.deal.stock[0]] ?? '',
      lineCards: line.cards,
      score: line.scores[0],
      theirScore: line.scores[1],
      otherScore: otherLine.scores[0],
      otherTheirScore: otherLine.scores[1],
    });
  }
  const [draws, otherDraws] = [card, other].map((each) => sureDraws(known, each));
  const counts = { unseen: known.unseenTotal, count: draws.length, otherCount: otherDraws.length };
  const reason = say('winningDraws', { ...counts, drawnCards: draws });
  const merit = (each: Rank): number => sureDraws(known, each).length;
  if (!strongest([[reason, draws.length - otherDraws.length, merit]], card, faulted)) return undefined;

  // The example is the narrowest win with a draw that the other card would waste.
  const drawn = draws.filter((each) => !otherDraws.includes(each)).map(rankIndex);
  const [example] = endingsOf(known, card).filter(({ deal }) => drawn.includes(deal.stock[0]));
  const { cards: lineCards, scores } = lineOf(view, example.deal, card);
  const figures = { drawnCard: RANKS[example.deal.stock[0]], lineCards, score: scores[0], theirScore: scores[1] };
  return { ...reason, also: [phrase('winningLine', figures)] };
}
