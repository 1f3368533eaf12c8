// The table as it stands, in words: for a square that is pointed at, and for the keys that read it out.
import type { BoardView, SquareView, View } from '../../engine/view.ts';
import { list, money, t } from '../i18n.ts';

type NameOf = (seat: number) => string;

function wordKind(square: SquareView, game: BoardView['game'], nameOf: NameOf): string {
  const family = game === 'land' ? 'about.land' : 'about.street';
  if (square.kind === 'jail') return t(`${family}.jail`);
  if (square.kind !== 'property')
    return t(`about.${square.kind}`, { pays: 'pays' in square ? money(square.pays) : '' });
  const { owner, level, rate, doubled } = square;
  const params = {
    owner: owner === null ? '' : nameOf(owner),
    level,
    rate,
    price: money(square.price),
    charge: money(square.charge),
  };
  return t(`${family}.${owner === null ? 'free' : doubled ? 'doubled' : 'owned'}`, params);
}

export function wordSquare(view: BoardView, index: number, nameOf: NameOf, points?: number): string {
  const visitors = view.positions.flatMap((position, seat) =>
    position === index ? [t('about.here', { name: nameOf(seat) })] : [],
  );
  const reach = points === undefined ? [] : [t('about.throw', { points })];
  return [
    t('about.square', { square: index }),
    wordKind(view.squares[index], view.game, nameOf),
    ...visitors,
    ...reach,
  ].join(' ');
}

function wordHands({ scores }: View, nameOf: NameOf): string[] {
  return scores.flatMap((cards, seat) =>
    cards > 0 ? [t('status.hand', { name: nameOf(seat), cards: t('count.cards', cards) })] : [],
  );
}

export function wordPosition(view: View, nameOf: NameOf): string {
  if (view.game === 'hook')
    return view.row.length > 0 ? t('status.row', { cards: list(view.row) }) : t('status.emptyRow');
  const players = view.scores.map((balance, seat) =>
    t('status.board', { name: nameOf(seat), money: money(balance), square: view.positions[seat] }),
  );
  return players.join(' ');
}

export function wordHoldings(view: View, nameOf: NameOf): string {
  if (view.game === 'hook') return wordHands(view, nameOf).join(' ');
  const players = view.scores.map((_, seat) => {
    const owned = view.squares.flatMap((square, index) =>
      'owner' in square && square.owner === seat
        ? [t('status.holding', { square: index, charge: money(square.charge) })]
        : [],
    );
    return t(owned.length > 0 ? 'status.owns' : 'status.ownsNothing', { name: nameOf(seat), squares: list(owned) });
  });
  return players.join(' ');
}
