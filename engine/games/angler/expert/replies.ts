// This file estimates what the next player will catch from the row, assuming that they take their largest catch.
import { JACK, takes, type Knowledge } from './knowledge.ts';

interface Replies {
  /** These two fields are the next player's expected catch with a J, and with a card that matches one in the row. */
  byJack: number;
  byTwin: number;
  jackChance: number;
  missChance: number;
  /** `comeback` is this seat's expected best catch after the reply, with its present cards other than a J. */
  comeback: number;
  rowLeft: number;
}

/** Returns the chance that the next player holds none of some ranks that make up `share` of their possible cards. */
export function chanceOfNone({ held, unseenTotal }: Knowledge, share: number): number {
  let chance = 1;
  for (let card = 0; card < held; card++) chance *= Math.max(0, 1 - (share * unseenTotal) / (unseenTotal - card));
  return chance;
}

export function evenShares({ unseen, unseenTotal }: Knowledge): number[] {
  return unseen.map((count) => count / Math.max(1, unseenTotal));
}

export function bestTwin({ row, hand }: Knowledge, length = row.length): number {
  let best = 0;
  for (const rank of hand) if (rank !== JACK) best = Math.max(best, takes(row, rank, length));
  return best;
}

export function replies(known: Knowledge, shares: number[], withJack = true): Replies {
  const { row } = known;
  let ruledOut = withJack && row.length > 0 ? shares[JACK] : 0;
  let none = chanceOfNone(known, ruledOut);
  const jackChance = 1 - none;
  let [byTwin, comeback, rowLeft] = [0, 0, 0];
  for (let at = 0; at < row.length; at++) {
    if (row[at] === JACK || row.indexOf(row[at]) < at) continue;
    ruledOut += shares[row[at]];
    const chance = none - chanceOfNone(known, ruledOut);
    none -= chance;
    byTwin += chance * (row.length - at + 1);
    comeback += chance * bestTwin(known, at);
    rowLeft += chance * at;
  }
  const mine = bestTwin(known);
  return {
    byJack: jackChance * (row.length + 1),
    byTwin,
    jackChance,
    missChance: none,
    comeback: comeback + none * (mine > 0 ? mine + 1 : 0),
    rowLeft: rowLeft + none * (row.length + 1),
  };
}
