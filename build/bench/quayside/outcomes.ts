// The figures come from the real game's views before and after a move, so that they are independent of the coach.
import { FACES } from '../../../engine/core/step.ts';
import type { QuaysideGame } from '../../../engine/games/quayside/game.ts';
import type { QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';

export interface Outcome {
  game: QuaysideGame;
  square: number;
  isFerry: boolean;
  gain: number;
  /** `loss` is what the plot's owner lost from their streets, and `victim` is that seat. */
  loss: number;
  victim: number;
  toll: number;
  pay: number;
  street: number;
  tookPlot: boolean;
  builtHouse: boolean;
}

const streetScore = ({ scores, coins }: QuaysideView, seat: number): number => scores[seat] - coins[seat];

/** Plays a face in a copy of the game. The seat need not be on turn, and may start from any square. */
export function outcomeOf(game: QuaysideGame, seat: number, face: number, from = game.position.squares[seat]): Outcome {
  const copy = game.clone() as QuaysideGame;
  copy.position = { ...copy.position, mover: seat, squares: copy.position.squares.with(seat, from) };
  [copy.mover, copy.dice] = [seat, [face, face, face, face]];
  const before = copy.view();
  copy.apply({ kind: 'take', face });
  const view = copy.view();
  const square = view.positions[seat];
  const [was, is] = [before.plots[square], view.plots[square]];
  const owner = was?.owner ?? seat;
  const toll = owner === seat ? 0 : view.coins[owner] - before.coins[owner];
  return {
    game: copy,
    square,
    isFerry: !is,
    gain: streetScore(view, seat) - streetScore(before, seat),
    loss: owner === seat ? 0 : streetScore(before, owner) - streetScore(view, owner),
    victim: owner,
    toll,
    pay: view.coins[seat] - before.coins[seat] + toll,
    street: view.streets.find(({ first, length }) => square >= first && square < first + length)?.length ?? 0,
    tookPlot: owner !== seat && is?.owner === seat,
    builtHouse: Boolean(is?.hasHouse && !was?.hasHouse),
  };
}

const most = (values: number[]): number => Math.max(0, ...values);
export const gainIn = (outcomes: Outcome[]): number => most(outcomes.map(({ gain }) => gain));
const landOn = (game: QuaysideGame, seat: number, square: number): Outcome => outcomeOf(game, seat, 1, square - 1);

/** `left` has what each die that is left does, and `replies` also has what the others then do beyond a ferry. */
export type Option = Outcome & { face: number; left: Outcome[]; replies: Outcome[] };

export function optionOf(game: QuaysideGame, { face }: TakeDie): Option {
  const outcome = outcomeOf(game, game.mover, face);
  const next = outcome.isFerry ? game.mover : (game.mover + 1) % game.names.length;
  const dice = outcome.game.prompt.kind === 'over' ? [] : game.dice.toSpliced(game.dice.indexOf(face), 1);
  const left = dice.map((each) => outcomeOf(outcome.game, next, Number(each)));
  const beyond = left.flatMap(({ isFerry, game: there }, at) =>
    isFerry ? dice.toSpliced(at, 1).map((each) => outcomeOf(there, next, Number(each))) : [],
  );
  return { ...outcome, face, left, replies: [...left, ...beyond] };
}

/** Returns how often, in percent, the next player could take the option's plot, over the two dice that may be thrown. */
export function riskOf(start: QuaysideGame, { game, face, square }: Option): number {
  const left = start.dice.toSpliced(start.dice.indexOf(face), 1).map(Number);
  const next = (start.mover + 1) % start.names.length;
  const firsts = FACES.map((each) => outcomeOf(game, next, each));
  const ferry = firsts.findIndex(({ isFerry }) => isFerry) + 1;
  const seconds = FACES.map((each) => outcomeOf(firsts[ferry - 1]?.game ?? game, next, each));
  const takes = (outcomes: Outcome[], dice: number[]): boolean =>
    dice.some((each) => outcomes[each - 1].square === square && outcomes[each - 1].tookPlot);
  const cases = FACES.flatMap((first) =>
    FACES.map((second) => {
      const dice = [...left, first];
      return takes(firsts, dice) || (dice.includes(ferry) && takes(seconds, dice.with(dice.indexOf(ferry), second)));
    }),
  );
  return Math.round((100 * cases.filter(Boolean).length) / cases.length);
}

/** Counts the squares just beyond the two ends of the plot's street that its owner could win. */
export function openEndsOf({ game, square }: Outcome, seat: number): number {
  const street = game.view().streets.find(({ first, length }) => square >= first && square < first + length);
  const ends = street ? [street.first - 1, street.first + street.length] : [];
  return ends.filter((end) => end % 7 > 0 && landOn(game, seat, end).gain > 0).length;
}

const sideOf = (square: number): number[] => FACES.map((place) => square - (square % 7) + place);

function withCoins(game: QuaysideGame): QuaysideGame {
  const copy = game.clone() as QuaysideGame;
  copy.position = { ...copy.position, coins: copy.position.coins.map(() => 999), turnsLeft: 99 };
  return copy;
}

/** Returns what the house that an option builds keeps from a rival who lands on its plot with coins to spare. */
export function guardedBy(game: QuaysideGame, { square, builtHouse }: Outcome): number {
  const hasRivalToMove = game.round < game.view().lastRound || game.mover < game.names.length - 1;
  return builtHouse && hasRivalToMove ? landOn(withCoins(game), (game.mover + 1) % game.names.length, square).loss : 0;
}

/** Says whether a rival with coins to spare would win the plot that an option has just won. */
export const canBeWon = ({ game, square }: Outcome): boolean =>
  game.names.some((_, seat) => landOn(withCoins(game), seat, square).tookPlot);

/** Returns the length that the plot's street would reach if its owner landed on every plot of that side. */
export function roomOf({ game, square }: Outcome, seat: number): number {
  return [...sideOf(square), square].reduce(
    (last, each) => landOn(last.game, seat, each),
    landOn(withCoins(game), seat, square),
  ).street;
}

export function withOneMore({ game, square }: Outcome, seat: number): number {
  const streetAfter = (each: number): number | undefined =>
    landOn(game, seat, each)
      .game.view()
      .streets.find(({ first, length }) => square >= first && square < first + length)?.length;
  return most(sideOf(square).map((each) => streetAfter(each) ?? 0));
}

export const swingOf = ({ gain, loss, toll }: Outcome): number => gain - toll + (loss - toll);
export const leadGainOf = (option: Option): number =>
  option.isFerry ? Math.max(...option.left.map(swingOf)) : swingOf(option);

interface Measures extends Record<'plotsAhead' | 'tollsAhead' | 'lossLeft', (option: Option) => number> {
  ahead(option: Outcome): Outcome[];
  /** Returns the most that the square of an option would add to another seat's score, in the game `then`. */
  worthToOthers(then: QuaysideGame, option: Outcome): number;
}

export function measuresIn({ mover: seat, names }: QuaysideGame): Measures {
  const ahead = (option: Outcome): Outcome[] => FACES.map((face) => outcomeOf(option.game, seat, face));
  const others = [...names.keys()].filter((other) => other !== seat);
  return {
    ahead,
    plotsAhead: (option) => ahead(option).filter(({ gain }) => gain > 0).length,
    tollsAhead: (option) => ahead(option).reduce((sum, { toll }) => sum + toll, 0),
    lossLeft: (option) => most(option.replies.map(({ loss, victim }) => (victim === seat ? loss : 0))),
    worthToOthers: (then, { square }) => gainIn(others.map((other) => landOn(then, other, square))),
  };
}
