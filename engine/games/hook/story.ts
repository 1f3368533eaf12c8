import type { Moment, Story } from '../../core/evaluator.ts';
import type { View } from '../../core/view.ts';
import type { HookTypes } from './types.ts';

const LARGEST_CATCHES = 5;

/** The game has no choices, so its review tells what happened and grades nobody. */
export class StoryRecorder {
  readonly #leads: Moment[] = [];
  readonly #catches: Moment[] = [];

  see(event: HookTypes['event'], { turn, round, scores }: View): void {
    if (event.type === 'caught') this.#catches.push({ turn, round, seat: event.seat, cards: event.cards.length });
    if (event.type !== 'caught' && !(event.type === 'played' && event.takes === 0)) return;
    const cards = Math.max(...scores);
    const seat = scores.indexOf(cards);
    // Before the first catch, a lead is only a matter of whose turn it is.
    const leadsAlone = this.#catches.length > 0 && scores.lastIndexOf(cards) === seat;
    if (leadsAlone && seat !== this.#leads.at(-1)?.seat) this.#leads.push({ turn, round, seat, cards });
  }

  told(): Story {
    const catches = this.#catches.toSorted((a, b) => b.cards - a.cards).slice(0, LARGEST_CATCHES);
    return { kind: 'cards', leads: this.#leads, catches };
  }
}
