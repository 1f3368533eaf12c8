import type { Noun } from '../../../electron/locales/noun.ts';
import type {
  QuaysideEvent,
  QuaysidePreview,
  QuaysideTypes,
  QuaysideView,
  ShownMove,
  StreetView,
} from '../../../engine/games/quayside/types.ts';
import { asSentence, labels, noun, sentences, t } from '../../app/i18n.ts';
import type { NameOf, TableFormat } from '../../table/game-ui.ts';
import { districtOf } from '../board/layout.ts';

export const placeName = (square: number): Noun => noun(`place.quayside.${square}`);

export const streetAt = ({ streets }: QuaysideView, square: number): StreetView | undefined =>
  streets.find(({ first, length }) => square >= first && square < first + length);

/** A toll is `unpaid` if the mover has no coins, and `short` if they have too few to buy the plot with it. */
export function outcomeOf({ effect, toll, price }: ShownMove): ShownMove['effect'] | 'unpaid' | 'short' {
  if (effect !== 'toll') return effect;
  return toll === 0 ? 'unpaid' : price ? 'short' : effect;
}

/** `net` and `ownerNet` are what the square does to the mover's score and to its owner's. A lap's pay is told apart. */
type Figures = Required<ShownMove> & Record<'net' | 'ownerNet', number>;

function figuresOf(move: ShownMove): Figures {
  const { seat, owner, changes, pay, toll } = move;
  return { price: toll, ...move, net: changes[seat] - pay, ownerNet: changes[owner ?? seat] };
}

function paramsOf(
  move: ShownMove,
  nameOf: NameOf,
): Omit<Figures, 'owner' | 'square'> & Record<'name' | 'owner' | 'square', Noun> {
  const { seat, owner, square } = move;
  return { ...figuresOf(move), name: nameOf(seat), owner: nameOf(owner ?? seat), square: placeName(square) };
}

/** Says what a die would do at its square. It names nobody, since a long name would not fit under a die. */
export const formatCaption = (move: ShownMove): string => t(`quayside.effect.${outcomeOf(move)}`, figuresOf(move));

export function formatBrief(move: ShownMove): string {
  const { pay } = move;
  return labels(t(`quayside.brief.${outcomeOf(move)}`, figuresOf(move)), pay > 0 && t('quayside.lap', { pay }));
}

/** Returns the seats whose scores a move changes, the mover first. A buy-out names both, even if one is left even. */
export const seatsScored = ({ seat, owner, changes, effect }: ShownMove): number[] =>
  [...new Set([seat, owner ?? seat])].filter((each) => changes[each] !== 0 || effect === 'buyOut');

/** A die is spoken in the words that are written under it, with its square and with names in place of the marks. */
export function formatOption(move: ShownMove, nameOf: NameOf): string {
  const { seat, owner, pay, changes } = move;
  return asSentence(
    labels(
      t(`quayside.option.${(owner ?? seat) === seat ? 'square' : 'theirs'}`, paramsOf(move, nameOf)),
      formatCaption(move),
      pay > 0 && t('quayside.withLap', { pay }),
      ...seatsScored(move).map((each) => t('quayside.option.change', { name: nameOf(each), change: changes[each] })),
    ),
  );
}

/** Returns the words that introduce the list of moves that remain once this die is taken. */
export function formatLeaving({ move, leaves }: QuaysidePreview[number], nameOf: NameOf): string {
  return move.effect === 'ferry'
    ? t('quayside.then')
    : t('quayside.leaves', { face: move.face, name: nameOf(leaves[0].seat) });
}

export function formatLeaves(option: QuaysidePreview[number], nameOf: NameOf): string {
  const leaves = option.leaves.map((move) => t(`quayside.left.${outcomeOf(move)}`, paramsOf(move, nameOf)));
  return leaves.length > 0 ? `${formatLeaving(option, nameOf)} ${leaves.join('; ')}` : '';
}

export function formatSquare(view: QuaysideView, square: number, nameOf: NameOf): string {
  const plot = view.plots[square];
  const street = streetAt(view, square);
  const owned = plot?.isExposed ? (plot.toll > 0 ? 'forSale' : 'exposed') : plot?.hasHouse ? 'house' : 'street';
  const unowned = !plot ? (square === 0 ? 'start' : 'ferry') : 'free';
  return sentences(
    t(`district.quayside.${districtOf(square, view)}`, { square: placeName(square) }),
    plot && street
      ? t(`quayside.about.${owned}`, { ...street, toll: plot.toll, owner: nameOf(street.owner) })
      : t(`quayside.about.${unowned}`),
    view.buyOuts && plot?.hasHouse && t('quayside.about.safe'),
  );
}

export const formatVisitors = ({ positions }: QuaysideView, square: number, nameOf: NameOf): string =>
  sentences(...positions.map((position, seat) => position === square && t('about.here', { name: nameOf(seat) })));

function formatEvent(event: QuaysideEvent, nameOf: NameOf): string {
  if (event.type === 'turn') return t('log.turn', { name: nameOf(event.seat) });
  if (event.type === 'thrown') return event.isOpening ? '' : t('quayside.log.thrown', { face: event.face });
  if (event.type !== 'landed') return '';
  const move = t(`quayside.log.${outcomeOf(event)}`, paramsOf(event, nameOf));
  return sentences(move, event.pay > 0 && t('quayside.log.lap', event));
}

export const QUAYSIDE_FORMAT: TableFormat<QuaysideTypes> = {
  event: formatEvent,
  turn: (events, nameOf) => sentences(...events.map((event) => event.type === 'landed' && formatEvent(event, nameOf))),
  result(events) {
    const move = events.find((event) => event.type === 'landed');
    if (!move) return '';
    const gain = move.gain > 0 && t('quayside.brief.claim', move);
    return labels(`${placeName(move.square)}`, gain, formatCaption(move), move.pay > 0 && t('quayside.lap', move));
  },
  position: ({ scores, coins, positions, dice }, nameOf) =>
    sentences(
      ...scores.map((score, seat) =>
        t('quayside.status.seat', {
          name: nameOf(seat),
          score,
          coins: coins[seat],
          square: placeName(positions[seat]),
        }),
      ),
      t('quayside.status.dice', { faces: dice.filter((face) => face !== null) }),
    ),
  holdings: ({ scores, streets, plots, buyOuts }, nameOf) =>
    sentences(
      ...scores.map((_, seat) => {
        const squares = streets
          .filter(({ owner }) => owner === seat)
          .map(({ first, length }) => t('quayside.status.street', { square: placeName(first), count: length }));
        const houses = plots.flatMap((plot, square) =>
          plot?.hasHouse && plot.owner === seat ? placeName(square) : [],
        );
        return sentences(
          t(squares.length > 0 ? 'status.owns' : 'status.ownsNothing', { name: nameOf(seat), squares }),
          buyOuts && houses.length > 0 && t('quayside.status.houses', { squares: houses, count: houses.length }),
        );
      }),
    ),
  changes: (_from, { scores }, nameOf) =>
    scores.map((score, seat) => t('quayside.status.change', { name: nameOf(seat), score })),
  question: ({ seat, moves }, nameOf) =>
    sentences(
      t('quayside.status.question', { name: nameOf(seat) }),
      ...moves.map((move) => formatOption(move, nameOf)),
    ),
};
