// The network's inputs describe the position just after a player's card, and before their draw. Ranks other than the J
// are all alike, so each is described only by where its cards are. The lead is no input, as the outputs cover them all.
import type { Layer } from '../../../coach/layers.ts';
import { JACK, takes, type Knowledge } from './knowledge.ts';
import { bestTwin, chanceOfNone, replies } from './replies.ts';

const PLAYS = 48;
export const ENDING_PLAYS = 15;
/** The ending and the play before it are each cut into three stages, by the plays that are left. */
const STAGE_OF = Array.from(
  { length: PLAYS },
  (_, plays) => [9, 11, ENDING_PLAYS, 21, 33].filter((most) => plays > most).length % 3,
);
const [STAGES, HELD, UNSEEN, CATCHES, SLOTS, LENGTHS] = [3, 4, 5, 10, 7, 10];
const FIGURES = 8;

const RANK_ROWS = STAGES * 2 * HELD * UNSEEN * CATCHES;
const SLOT_ROWS = SLOTS * HELD * UNSEEN * LENGTHS;
const DANGER_ROWS = 2 * 2 * CATCHES;
export const CARD_ROWS = RANK_ROWS + SLOT_ROWS + DANGER_ROWS + STAGES * FIGURES;
export const MOMENT_ROWS = PLAYS + STAGES * LENGTHS * HELD;

/** Fills the two layers, and returns roughly what the next two plays will add to the player's lead. */
export function describe(known: Knowledge, cards: Layer, moment: Layer): number {
  const { row, hand, unseen, unseenTotal, suspected, playsLeft } = known;
  const stage = STAGE_OF[playsLeft];
  const length = Math.min(LENGTHS - 1, row.length);
  cards.clear();
  absent.fill(0);
  let jacks = 0;
  for (let rank = 0; rank < unseen.length; rank++) {
    let held = 0;
    for (let at = 0; at < hand.length; at++) held += +(hand[at] === rank);
    const caught = takes(row, rank);
    const isJack = +(rank === JACK);
    if (isJack) jacks = held;
    else if (held + caught === 0) {
      absent[unseen[rank]]++;
      continue;
    }
    const size = Math.min(CATCHES - 1, caught);
    cards.add((((stage * 2 + isJack) * HELD + held) * UNSEEN + unseen[rank]) * CATCHES + size);
    if (caught > 0 && !isJack) {
      const slot = Math.min(SLOTS - 1, row.length + 1 - caught);
      cards.add(RANK_ROWS + ((slot * HELD + held) * UNSEEN + unseen[rank]) * LENGTHS + length);
    }
    if (unseen[rank] === 0) continue;
    // This is how much likelier the other's plays make it that they hold the rank.
    const danger = chanceOfNone(known, unseen[rank] / unseenTotal) - chanceOfNone(known, suspected[rank]);
    cards.add(RANK_ROWS + SLOT_ROWS + (2 * isJack + +(held > 0)) * CATCHES + size, 3 * danger);
  }
  for (let count = 1; count < UNSEEN; count++)
    if (absent[count] > 0) cards.add((stage * 2 * HELD * UNSEEN + count) * CATCHES, absent[count] / 2);

  const { byJack, byTwin, comeback, rowLeft, missChance } = replies(known, suspected);
  let figure = RANK_ROWS + SLOT_ROWS + DANGER_ROWS + stage * FIGURES;
  for (const value of [
    2,
    byJack,
    byTwin,
    comeback,
    rowLeft / 2,
    jacks > 0 ? rowLeft / 2 : 0,
    3 * missChance,
    bestTwin(known) / 2,
  ])
    cards.add(figure++, value / 2);

  moment.clear();
  moment.add(playsLeft);
  moment.add(PLAYS + (stage * LENGTHS + length) * HELD + jacks);
  return 0.5 * (comeback - byJack - byTwin);
}

/** `absent[count]` is the number of ranks that are in neither hand nor row, and have that many cards unseen. */
const absent = new Int32Array(UNSEEN);
