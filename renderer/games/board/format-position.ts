// These functions describe the board in words, for a square's tooltip and for the keys that read the board aloud.
import type { MessageKey } from '../../../engine/core/messages.ts';
import type { BoardView } from '../../../engine/games/board/types.ts';
import { sentences, t, tChecked } from '../../app/i18n.ts';
import type { NameOf } from '../../table/game-ui.ts';
import { placeName } from './game-ui.ts';
import { districtOf, isCrowded } from './layout.ts';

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
  const square = view.squares[index];
  const owner = 'owner' in square && square.owner !== null ? nameOf(square.owner) : undefined;
  return sentences(
    t(`district.${view.game}.${districtOf(index, view)}`, { square: placeName(view.game, index) }),
    tChecked(about, { ...square, owner }),
    ...visitors,
    points !== undefined && t('about.throw', { points }),
  );
}

export function formatPosition(view: BoardView, nameOf: NameOf, moreOf?: (seat: number) => string): string {
  const players = view.scores.flatMap((balance, seat): (string | undefined)[] | string => {
    const name = nameOf(seat);
    if (view.out.includes(seat)) return t(view.gaveUp?.includes(seat) ? 'status.gaveUp' : 'status.out', { name });
    return [
      t('status.board', { name, money: balance, square: placeName(view.game, view.positions[seat]) }),
      moreOf?.(seat),
    ];
  });
  return sentences(...players);
}

export function formatHoldings(view: BoardView, nameOf: NameOf): string {
  const players = view.scores.map((_, seat) => {
    const owned = view.squares.flatMap((square, index) =>
      'owner' in square && square.owner === seat
        ? [t('status.holding', { square: placeName(view.game, index), charge: square.charge })]
        : [],
    );
    return t(owned.length > 0 ? 'status.owns' : 'status.ownsNothing', { name: nameOf(seat), squares: owned });
  });
  return sentences(...players);
}

export function formatChanges(from: BoardView, to: BoardView, nameOf: NameOf): string[] {
  return to.scores.flatMap((score, seat) => {
    if (to.out.includes(seat) && !from.out.includes(seat) && isCrowded(to))
      return t(to.gaveUp?.includes(seat) ? 'status.gaveUp' : 'status.out', { name: nameOf(seat) });
    const change = score - from.scores[seat];
    if (change === 0) return [];
    return t(`log.${change < 0 ? 'down' : 'up'}`, { name: nameOf(seat), amount: Math.abs(change) });
  });
}
