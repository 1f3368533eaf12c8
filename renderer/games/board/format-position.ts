// The table as it stands, in words: for a square that is pointed at, and for the keys that read it out.
import type { BoardView, SquareView } from '../../../engine/games/board/types.ts';
import { list, money, t } from '../../app/i18n.ts';
import type { NameOf } from '../../table/game-ui.ts';
import { districtOf } from './layout.ts';
import { isCrowded } from './layout.ts';
import { formatPlace } from './game-ui.ts';

function formatKind(square: SquareView, game: BoardView['game'], nameOf: NameOf): string {
  if (square.kind !== 'property')
    return t(`about.${game}.${square.kind}`, { pays: 'pays' in square ? money(square.pays) : '' });
  const { owner, level, rate, doubled } = square;
  const params = {
    owner: owner === null ? '' : nameOf(owner),
    level,
    rate,
    price: money(square.price),
    charge: money(square.charge),
  };
  return t(`about.${game}.${owner === null ? 'free' : doubled ? 'doubled' : 'owned'}`, params);
}

export function formatSquare(view: BoardView, index: number, nameOf: NameOf, points?: number): string {
  const visitors = view.positions.flatMap((position, seat) =>
    position === index && !view.out.includes(seat) ? [t('about.here', { name: nameOf(seat) })] : [],
  );
  const reach = points === undefined ? [] : [t('about.throw', { points })];
  return [
    t('about.square', {
      square: formatPlace(view.game, index),
      district: t(`district.${view.game}.${districtOf(index, view)}`),
    }),
    formatKind(view.squares[index], view.game, nameOf),
    ...visitors,
    ...reach,
  ].join(' ');
}

/** The round in play is one of them. Empty where the game has no last round. */
export function formatRoundsLeft({ round, lastRound }: BoardView): string {
  if (!lastRound) return '';
  return round === lastRound ? t('table.lastRound') : t('table.roundsLeft', lastRound - round + 1);
}

export function formatPosition(view: BoardView, nameOf: NameOf): string {
  const players = view.scores.flatMap((balance, seat) => {
    const name = nameOf(seat);
    if (view.out.includes(seat)) return t(view.gaveUp?.includes(seat) ? 'status.gaveUp' : 'status.out', { name });
    const worth = view.worth ? [t('status.worth', { name, worth: money(view.worth[seat]) })] : [];
    return [
      t('status.board', { name, money: money(balance), square: formatPlace(view.game, view.positions[seat]) }),
      ...worth,
    ];
  });
  return [...players, formatRoundsLeft(view)].join(' ').trim();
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
