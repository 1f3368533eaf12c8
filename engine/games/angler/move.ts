// Returns the row and the hand after a card is played from that hand and catches `caught` cards, itself included. The
// game and the expert's searches all make their moves with this function. The searches write cards as numbers.
export function afterCard<Card>(
  row: readonly Card[],
  hand: readonly Card[],
  card: Card,
  caught: number,
): { row: Card[]; hand: Card[] } {
  return {
    row: caught > 0 ? row.slice(0, row.length + 1 - caught) : [...row, card],
    hand: hand.toSpliced(hand.indexOf(card), 1),
  };
}
