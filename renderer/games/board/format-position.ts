// The table as it stands, in words: for a square that is pointed at, and for the keys that read it out.
import type { MessageKey } from '../../../electron/locales/languages.ts';
import type { BoardView, SquareView } from '../../../engine/games/board/types.ts';
import { list, money, t } from '../../app/i18n.ts';
import type { NameOf } from '../../table/game-ui.ts';
import { formatPlace } from './game-ui.ts';
import { districtOf, isCrowded } from './layout.ts';

/** The parameters of the messages under `about`. */
function squareFigures(square: SquareView, nameOf: NameOf): object {
  if (square.kind !== 'property') return 'pays' in square ? { pays: money(square.pays) } : {};
  const { owner, price, charge } = square;
  return { ...square, owner: owner === null ? '' : nameOf(owner), price: money(price), charge: money(charge) };
}

export function formatSquare(
  view: BoardView,
  index: number,
  about: MessageKey,
  nameOf: NameOf,
  points?: number,
): string {
  const visitors = view.positions.flatMap((position, seat) =>
    position === index && !view.out.includes(seat) ? [t('about.here', { name: nameOf(seat) })] : [],
  );
  const reach = points === undefined ? [] : [t('about.throw', { points })];
  return [
    t('about.square', {
      square: formatPlace(view.game, index),
      district: t(`district.${view.game}.${districtOf(index, view)}`),
    }),
    t(about, squareFigures(view.squares[index], nameOf)),
    ...visitors,
    ...reach,
  ].join(' ');
}

export function formatPosition(view: BoardView, nameOf: NameOf, moreOf?: (seat: number) => string): string {
  const players = view.scores.flatMap((balance, seat): (string | undefined)[] | string => {
    const name = nameOf(seat);
    if (view.out.includes(seat)) return t(view.gaveUp?.includes(seat) ? 'status.gaveUp' : 'status.out', { name });
    return [
      t('status.board', { name, money: money(balance), square: formatPlace(view.game, view.positions[seat]) }),
      moreOf?.(seat),
    ];
  });
  return players.filter(Boolean).join(' ');
}

export function formatHoldings(view: BoardView, nameOf: NameOf): string {
  const players = view.scores.map((_, seat) => {
    const owned = view.squares.flatMap((square, index) =>
      'owner' in square && square.owner === seat
        ? [t('status.holding', { square: formatPlace(view.game, index), charge: money(square.charge) })]
        : [],
    );
    return t(owned.length > 0 ? 'status.owns' : 'status.ownsNothing', { name: nameOf(seat), squares: list(owned) });
  });
  return players.join(' ');
}

export function formatChanges(from: BoardView, to: BoardView, nameOf: NameOf): string[] {
  return to.scores.flatMap((score, seat) => {
    if (to.out.includes(seat) && !from.out.includes(seat) && isCrowded(to))
      return t(to.gaveUp?.includes(seat) ? 'moment.gaveUp' : 'log.wentOut', { name: nameOf(seat) });
    const change = score - from.scores[seat];
    if (change === 0) return [];
    return t(`log.${change < 0 ? 'down' : 'up'}`, { name: nameOf(seat), amount: money(Math.abs(change)) });
  });
}
