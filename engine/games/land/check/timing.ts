// A program that takes the fixed cost at the wrong moment gets most of its money lines wrong. To name that one cause,
// the check follows the game again with each of the wrong moments below.

export interface Timing {
  /** These return the seats that pay just before and just after a turn's money lines. Turns are numbered from 1. */
  before(mover: number, turn: number): number[];
  after(mover: number): number[];
  /** `fault` completes the sentence "The program takes the fixed cost…". */
  fault?: string;
}

const BOTH = [0, 1];
const nobody = (): number[] => [];
const onceARound = (mover: number): number[] => (mover === 0 ? BOTH : []);

export const RIGHT_TIMING: Timing = { before: nobody, after: (mover) => [mover] };

export const WRONG_TIMINGS: Timing[] = [
  {
    before: (mover, turn) => (turn > 1 ? onceARound(mover) : []),
    after: nobody,
    fault: 'from both players after both have moved',
  },
  { before: onceARound, after: nobody, fault: 'from both players before either moves' },
  { before: nobody, after: onceARound, fault: "from both players in A's turn" },
  { before: nobody, after: () => BOTH, fault: 'from both players in every turn' },
];
