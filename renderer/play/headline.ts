import type { TableEnding } from '../../electron/contract/index.ts';

interface Headline {
  message: 'result.wins' | 'match.wonBy' | `challenge.outcome.${NonNullable<TableEnding['challenge']>['outcome']}`;
  /** The headline is about this seat, which is null in a draw. */
  seat: number | null;
  isWin: boolean;
}

export function headlineOf({ summary: { id, winner, match }, challenge }: TableEnding): Headline {
  if (challenge) {
    const { seat, outcome } = challenge;
    return { message: `challenge.outcome.${outcome}`, seat, isWin: outcome === 'won' };
  }
  // An earlier game of a finished match can be reopened, and did not end that match.
  const endsMatch = match?.status === 'finished' && match.games.at(-1)?.id === id;
  return { message: endsMatch ? 'match.wonBy' : 'result.wins', seat: winner, isWin: winner !== null };
}
