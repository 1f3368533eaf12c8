import { newRecord, replay } from '../../records/record.ts';

// Makes a game that is waiting for a choice. `board` has one character for each square, from square 0. The letters a to
// d mark a seat's plot, in upper case if it has a house, and any other character marks a free plot or a ferry.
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
