import { defineGame } from '../../core/definition.ts';
import type { Moment, Story } from '../../core/evaluator.ts';
import { Refusal } from '../../core/refusal.ts';
import type { View } from '../../core/view.ts';
import { checkDeck, readDeck } from '../cards/deck.ts';
import { QUICK_ROUNDS, QUICK_SEAT_COUNTS, SEAT_COUNTS } from './constants.ts';
import { courseShuffle, Deck, fairShuffle, knownShuffle } from './deck.ts';
import { Game } from './game.ts';
import { scorekeeper } from './scorekeeper.ts';
import { unevenDeal } from './text.ts';
import { HOOK_NOTATION, type HookTypes } from './types.ts';

const LARGEST_CATCHES = 5;

/** Golden Hook Fishing has no choices, so its review tells what happened and grades nobody. */
class StoryRecorder {
  readonly #leads: Moment[] = [];
  readonly #catches: Moment[] = [];

  see(event: HookTypes['event'], { turn, round, scores }: View): void {
    if (event.type === 'caught') this.#catches.push({ turn, round, seat: event.seat, cards: event.cards.length });
    if (event.type !== 'caught' && !(event.type === 'played' && event.takes === 0)) return;
    const cards = Math.max(...scores);
    const seat = scores.indexOf(cards);
    // Leads are not recorded before the first catch, because until then they depend only on whose turn it is.
    const leadsAlone = this.#catches.length > 0 && scores.lastIndexOf(cards) === seat;
    if (leadsAlone && seat !== this.#leads.at(-1)?.seat) this.#leads.push({ turn, round, seat, cards });
  }

  told(): Story {
    const catches = this.#catches.toSorted((a, b) => b.cards - a.cards).slice(0, LARGEST_CATCHES);
    return { kind: 'cards', leads: this.#leads, catches };
  }
}

export const hook = defineGame<HookTypes>({
  seatCounts: SEAT_COUNTS,
  seatCountsUnder: ({ rounds }) => (rounds ? QUICK_SEAT_COUNTS : SEAT_COUNTS),
  refuseSeats: (count, { rounds }) =>
    rounds
      ? new Refusal('seats', { count, allowed: QUICK_SEAT_COUNTS })
      : new Refusal('unevenDeal', { count, assignmentSays: unevenDeal(count) ?? '' }),
  notation: HOOK_NOTATION,
  // A challenge code names a house rule by its place here, so a new rule goes last.
  houseRules: {
    courseShuffle: { kind: 'switch' },
    rounds: { kind: 'number', least: 1, most: 1_000, presets: [QUICK_ROUNDS] },
  },
  quick: { rounds: QUICK_ROUNDS },

  drawSetup(draw, rules) {
    const deck = new Deck(rules.courseShuffle ? courseShuffle : fairShuffle(draw));
    deck.shuffle();
    return { deck: deck.cards };
  },
  readSetup: ({ deck }) => ({ deck: readDeck(deck) }),
  checkSetup: checkDeck,

  create(players, { deck }, { rounds }) {
    const game = new Game(new Deck(knownShuffle(deck)), rounds);
    game.setPlayers(players);
    return game;
  },
  scorekeeper,
  standing: ({ round, scores }) => ({ round, cards: scores }),
  story: () => new StoryRecorder(),
});
