// A turn on the ring, in one line: "Mei throws 3 to Mill Meadow, pays Heron $500."
import type { BoardEvent, BoardGameId } from '../../../engine/games/board/types.ts';
import { hasMessage, list, money, number, t } from '../../app/i18n.ts';
import type { NameOf } from '../../table/game-ui.ts';
import { formatPlace } from './game-ui.ts';

/** Nothing for what comes every turn, or is told by the event beside it. */
function formatClause(
  game: BoardGameId,
  event: BoardEvent,
  next: BoardEvent | undefined,
  nameOf: NameOf,
): string | undefined {
  switch (event.type) {
    case 'rolled': {
      const faces = list(event.faces.map(number));
      if (next?.type === 'moved') return t('clause.moved', { faces, square: formatPlace(game, next.path.at(-1) ?? 0) });
      return event.moves ? t('clause.rolled', { faces }) : undefined;
    }
    case 'bought':
      return t('clause.bought');
    case 'served':
      return t('clause.served');
    case 'money': {
      const message = `clause.money.${event.reason}`;
      const params = { amount: money(Math.abs(event.amount)), other: nameOf(event.other ?? event.seat) };
      return hasMessage(message) ? t(message, params) : undefined;
    }
    default:
      return undefined;
  }
}

/** `formatOwn` is for the events that only one game has. */
export function formatTurn<Own extends { type: string; seat: number }>(
  game: BoardGameId,
  events: (BoardEvent | Own)[],
  nameOf: NameOf,
  formatOwn?: (event: BoardEvent | Own) => string | undefined,
): string {
  // The rest of an interrupted turn names no square for its clauses to refer to.
  if (!events.some(({ type }) => type === 'turn' || type === 'moved')) return '';
  const clauses = events.flatMap(
    (event, at) =>
      formatOwn?.(event) ?? formatClause(game, event as BoardEvent, events[at + 1] as BoardEvent, nameOf) ?? [],
  );
  const name = nameOf(events[0].seat);
  return clauses.length > 0
    ? t('clause.line', { name, clauses: clauses.join(t('clause.comma')) })
    : t('log.turn', { name });
}
