import type { Move } from '../../../engine/games/quayside/position.ts';
import type {
  QuaysideEvent,
  QuaysidePreview,
  QuaysideTypes,
  QuaysideView,
} from '../../../engine/games/quayside/types.ts';
import { list, t } from '../../app/i18n.ts';
import type { NameOf, TableFormat } from '../../table/game-ui.ts';
import { districtOf } from '../board/layout.ts';

export const formatPlace = (square: number): string => t(`place.quayside.${square}`);

/** A toll of nothing is one that the mover had no coins for, and has words of its own. */
export const outcomeOf = ({ effect, toll }: Move): Move['effect'] | 'unpaid' =>
  effect === 'toll' && toll === 0 ? 'unpaid' : effect;

function paramsOf(move: Move, nameOf: NameOf): object {
  const { seat, owner, square, street } = move;
  return { ...move, count: street, name: nameOf(seat), owner: nameOf(owner ?? seat), square: formatPlace(square) };
}

export const withLap = (effect: string, { pay }: Move): string =>
  pay > 0 ? t('quayside.withLap', { effect, pay }) : effect;

/** What a die would do, for a screen reader. */
function formatEffect(move: Move, nameOf: NameOf): string {
  return withLap(t(`quayside.effect.${outcomeOf(move)}`, paramsOf(move, nameOf)), move);
}

/** What a die would do at its square. It names nobody, since a long name would leave the figures no room. */
export function formatCaption(move: Move): string {
  const message = move.effect === 'take' ? 'quayside.takesPlot' : (`quayside.effect.${outcomeOf(move)}` as const);
  return t(message, { ...move, count: move.street });
}

export const formatBrief = (move: Move): string => t(`quayside.brief.${outcomeOf(move)}`, { ...move });

/** A square has room for two short lines, so beside a lap a new plot is only its gain. */
export function formatLanding(move: Move): string {
  if (move.pay === 0) return formatCaption(move);
  return withLap(formatBrief(move.gain > 0 ? { ...move, effect: 'claim' } : move), move);
}

export function formatOption(move: Move, nameOf: NameOf): string {
  return t('quayside.option', { ...paramsOf(move, nameOf), effect: formatEffect(move, nameOf) });
}

/** The words that lead up to the list of what a die leaves. */
export function formatLeaving({ move, leaves }: QuaysidePreview[number], nameOf: NameOf): string {
  return move.effect === 'ferry'
    ? t('quayside.then')
    : t('quayside.leaves', { face: move.face, name: nameOf(leaves[0].seat) });
}

export function formatLeaves(option: QuaysidePreview[number], nameOf: NameOf): string {
  const leaves = option.leaves.map((move) =>
    t('quayside.left', { face: move.face, effect: formatEffect(move, nameOf) }),
  );
  return leaves.length > 0 ? `${formatLeaving(option, nameOf)} ${leaves.join('; ')}` : '';
}

export function formatSquare(view: QuaysideView, square: number, nameOf: NameOf): string {
  const plot = view.plots[square];
  const street = view.streets.find(({ first, length }) => square >= first && square < first + length);
  const owned = plot?.isExposed ? 'exposed' : plot?.hasHouse ? 'house' : 'street';
  const kind = !plot ? (square === 0 ? 'start' : 'ferry') : street ? owned : 'free';
  return [
    t('about.square', { square: formatPlace(square), district: t(`district.quayside.${districtOf(square, view)}`) }),
    t(`quayside.about.${kind}`, { ...street, toll: plot?.toll, owner: street && nameOf(street.owner) }),
    ...view.positions.flatMap((position, seat) => (position === square ? t('about.here', { name: nameOf(seat) }) : [])),
  ].join(' ');
}

function formatEvent(event: QuaysideEvent, nameOf: NameOf): string {
  if (event.type === 'turn') return t('log.turn', { name: nameOf(event.seat) });
  if (event.type === 'thrown') return event.isOpening ? '' : t('quayside.log.thrown', { face: event.face });
  if (event.type !== 'landed') return '';
  const move = t(`quayside.log.${outcomeOf(event)}`, paramsOf(event, nameOf));
  return event.pay > 0 ? t('quayside.log.lap', { move, pay: event.pay }) : move;
}

export const QUAYSIDE_FORMAT: TableFormat<QuaysideTypes> = {
  event: formatEvent,
  turn: (events, nameOf) =>
    events.flatMap((event) => (event.type === 'landed' ? formatEvent(event, nameOf) : [])).join(' '),

  position: ({ scores, coins, positions, dice }, nameOf) =>
    [
      ...scores.map((score, seat) =>
        t('quayside.status.seat', {
          name: nameOf(seat),
          score: t('count.points', score),
          coins: t('count.coins', coins[seat]),
          square: formatPlace(positions[seat]),
        }),
      ),
      t('quayside.status.dice', { faces: list(dice.flatMap((face) => (face ? String(face) : []))) }),
    ].join(' '),

  holdings: ({ scores, streets }, nameOf) =>
    scores
      .map((_, seat) => {
        const owned = streets
          .filter(({ owner }) => owner === seat)
          .map(({ first, length }) => t('quayside.status.street', { square: formatPlace(first), count: length }));
        return t(owned.length > 0 ? 'status.owns' : 'status.ownsNothing', { name: nameOf(seat), squares: list(owned) });
      })
      .join(' '),

  changes: (_from, { scores }, nameOf) =>
    scores.map((score, seat) => t('quayside.status.change', { name: nameOf(seat), score: t('count.points', score) })),

  question: ({ seat, moves }, nameOf) =>
    t('quayside.status.question', {
      name: nameOf(seat),
      options: moves.map((move) => formatOption(move, nameOf)).join(' '),
    }),
};
