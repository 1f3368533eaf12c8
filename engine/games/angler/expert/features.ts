// The network's inputs describe the position just after a player's card, and before their draw.
import { softsign } from '../../../coach/network.ts';
import { JACK, takes, type Knowledge } from './knowledge.ts';
import { bestTwin, chanceOfNone, evenShares, replies } from './replies.ts';

export const FEATURE_COUNT = 52;

export function describe(known: Knowledge, out: Float64Array): void {
  const { row, hand, unseen, unseenTotal, suspected, playsLeft } = known;
  // Counts of cards are scaled by the luck still to come, so that one card matters more near the end.
  const unit = 1 / Math.sqrt(2.5 * playsLeft + row.length + 2);
  const lead = (known.lead + (known.winsTies ? 0.5 : -0.5)) * unit;
  const even = evenShares(known);
  const jacks = hand.filter((rank) => rank === JACK).length;
  let at = 0;
  out[at++] = 1;
  out[at++] = lead;
  out[at++] = softsign(2 * lead);
  out[at++] = 4 * unit;
  out[at++] = playsLeft / 24 - 1;
  out[at++] = known.winsTies ? 4 * unit : -4 * unit;
  out[at++] = row.length * unit;
  out[at++] = row.length === 0 ? 4 * unit : 0;
  out[at++] = row.length === 1 ? 4 * unit : 0;

  for (const reply of [replies(known, even), replies(known, suspected), replies(known, suspected, false)]) {
    out[at++] = 2 * reply.byJack * unit;
    out[at++] = 2 * reply.byTwin * unit;
    out[at++] = 2 * reply.comeback * unit;
    out[at++] = 2 * reply.rowLeft * unit;
    out[at++] = Math.min(1, jacks) * reply.rowLeft * 2 * unit;
    out[at++] = 4 * reply.missChance * unit;
  }
  out[at++] = 4 * Math.min(1, jacks) * unit;
  out[at++] = 4 * Math.max(0, jacks - 1) * unit;
  out[at++] = 2 * unseen[JACK] * unit;
  out[at++] = unseen[JACK] === 0 ? 4 * unit * Math.min(1, jacks) : 0;
  out[at++] = 4 * (1 - chanceOfNone(known, even[JACK])) * unit;
  out[at++] = 4 * (1 - chanceOfNone(known, suspected[JACK])) * unit;

  let [pairs, ownPairs, risk, safest, twins, ownCatch] = [0, 0, 0, 1, 0, 0];
  hand.forEach((rank, place) => {
    if (rank === JACK) return;
    const danger = 1 - chanceOfNone(known, suspected[rank]);
    const caught = takes(row, rank);
    // A pair in the hand is valuable, because the player can lay one card and later catch with the other.
    if (hand.indexOf(rank) < place) [pairs, ownPairs] = [pairs + 1 - danger, ownPairs + Number(unseen[rank] === 0)];
    if (caught === 0) safest = Math.min(safest, danger);
    if (unseen[rank] === 0) ownCatch = Math.max(ownCatch, caught);
    risk += danger;
    twins += caught > 0 ? 1 - danger : 0;
  });
  for (const figure of [pairs, ownPairs, risk, safest, twins]) out[at++] = 4 * figure * unit;
  out[at++] = 2 * ownCatch * unit;
  out[at++] = 2 * bestTwin(known) * unit;
  // The next feature is the mean catch that the player's next drawn card would make.
  out[at++] =
    unseenTotal > known.held ? 4 * unit * even.reduce((sum, share, rank) => sum + share * takes(row, rank), 0) : 0;

  // The two oldest cards of the row give the largest catches, and the newest is the one that the player has just left.
  for (const rank of [row.at(0), row.at(1), row.at(-1)]) {
    out[at++] = rank === undefined ? 0 : unseen[rank] * 2 * unit;
    out[at++] = rank !== undefined && hand.includes(rank) ? 4 * unit : 0;
    out[at++] = rank === undefined ? 0 : suspected[rank] * 16 * unit;
  }
  out[at++] = unseenTotal - known.held < 2 ? 1 : 0;
  out[at] = lead * (playsLeft / 24 - 1);
}
