import { newRecord, replay } from '../../records/record.ts';

/**
 * A game at a choice. The board has a character a square from square 0: a, b, c or d for a seat's plot, in upper case
 * with a house, and anything else for a free plot or a ferry.
 */
export function table(board, dice, { seats = 2, round = 1, mover = 0, ...rest } = {}) {
  const names = ['A', 'B', 'C', 'D'].slice(0, seats);
  const game = replay({ ...newRecord('quayside', names, 'test'), steps: dice.map((face) => `roll ${face}`) });
  const setOf = (isIn) => [...board].reduce((set, mark, square) => (isIn(mark) ? set | (1 << square) : set), 0);
  const turnsPlayed = (round - 1) * seats + mover;
  game.position = {
    ...game.position,
    plots: names.map((name) => setOf((mark) => mark.toUpperCase() === name)),
    houses: setOf((mark) => names.includes(mark)),
    turnsLeft: game.position.turnsLeft - turnsPlayed,
    mover,
    ...rest,
  };
  return Object.assign(game, { round, mover, turn: turnsPlayed + 1 });
}
