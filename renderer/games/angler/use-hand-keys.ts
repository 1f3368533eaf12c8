import type { Ref } from 'vue';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { useKeys } from '../../app/use-keys.ts';

const RANK_KEYS = '0123456789jqka'.split('');

/** From anywhere on the screen, the arrows move along the hand, and a typed rank picks its card. */
export function useHandKeys(
  cards: Readonly<Ref<Rank[]>>,
  focused: Readonly<Ref<number | undefined>>,
  focus: (index: number) => void,
): void {
  function move(by: 1 | -1): void {
    const { length } = cards.value;
    const from = focused.value ?? (by > 0 ? -1 : length);
    focus((from + by + length) % length);
  }

  function pick(key: string): void {
    // Matching part of a rank lets either 1 or 0 pick a 10.
    const index = cards.value.findIndex((card) => card.toLowerCase().includes(key));
    if (index >= 0) focus(index);
  }

  const ranks = Object.fromEntries(RANK_KEYS.map((key) => [key, () => pick(key)]));
  useKeys({ ...ranks, ArrowLeft: () => move(-1), ArrowRight: () => move(1) }, () => cards.value.length > 0);
}
