import type { Ref } from 'vue';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { keyName, useKeys } from '../../app/use-keys.ts';

const RANK_KEY = /^[\djqka]$/;

/**
 * The arrows go to the hand from anywhere, and move along it. Some ranks are also shortcuts of the table, so a typed
 * rank picks a card only while the hand has the focus: the listener that is returned belongs on the hand.
 */
export function useHandKeys(
  cards: Readonly<Ref<Rank[]>>,
  focused: Readonly<Ref<number | undefined>>,
  focus: (index: number) => void,
): (event: KeyboardEvent) => void {
  function move(by: 1 | -1): void {
    const { length } = cards.value;
    const from = focused.value ?? (by > 0 ? -1 : length);
    focus((from + by + length) % length);
  }
  useKeys({ ArrowLeft: () => move(-1), ArrowRight: () => move(1) }, () => cards.value.length > 0);

  return (event) => {
    const key = keyName(event);
    if (key === 'Escape' && event.target instanceof Element) event.target.closest('main')?.focus();
    if (!RANK_KEY.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // Either digit of a 10 will do.
    const index = cards.value.findIndex((card) => card.toLowerCase().includes(key));
    if (index >= 0) focus(index);
  };
}
