// The `computer` column of an account holds the name that a record gives, and marks an Otter that follows the players.
import { readComputer, writeComputer } from '../../engine/records/computers.ts';
import type { Seat } from '../contract/index.ts';

const FOLLOWS = ' follows';

type Computer = Pick<Seat, 'computer' | 'strength' | 'follows'>;
export type Stored<Row> = Omit<Row, keyof Computer> & { computer: string | null };

export function computerColumn(seat: Computer): string | null {
  const name = writeComputer(seat);
  return name && seat.follows ? name + FOLLOWS : name;
}

export function withComputer<Row extends { computer: string | null }>(row: Row): Omit<Row, 'computer'> & Computer {
  const follows = row.computer?.endsWith(FOLLOWS);
  return { ...row, ...readComputer(row.computer?.replace(FOLLOWS, '')), ...(follows && { follows }) };
}
