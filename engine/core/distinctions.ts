import type { FeatKind, Feats } from './ending.ts';

const STANDINGS = ['sole', 'shared', 'own'] as const;

export interface Distinction {
  kind: FeatKind;
  figure: number;
  /** The figure is the table's `sole` best, a best that is `shared` with another seat, or only the seat's `own`. */
  standing: (typeof STANDINGS)[number];
}

const rankOf = ({ standing }: Distinction): number => STANDINGS.indexOf(standing);

/** A figure that the whole table has is nobody's best. */
function standingIn(figures: number[], seat: number): Distinction['standing'] {
  const equals = figures.filter((figure) => figure === figures[seat]).length;
  if (figures[seat] < Math.max(...figures) || equals === figures.length) return 'own';
  return equals === 1 ? 'sole' : 'shared';
}

/** Lists all that can truly be said for a seat, the best first. */
function claimsOf(feats: Feats, seat: number): Distinction[] {
  return (Object.entries(feats) as [FeatKind, number[]][])
    .filter(([, figures]) => figures[seat] > 0)
    .map(([kind, figures]) => ({ kind, figure: figures[seat], standing: standingIn(figures, seat) }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/**
 * Gives each of these seats a distinction, and null to the others. A seat gets a kind that nobody else has, unless
 * that would cost another seat its standing.
 */
export function distinguish(feats: Feats, honoured: boolean[]): (Distinction | null)[] {
  const claims = honoured.map((isHonoured, seat) => (isHonoured ? claimsOf(feats, seat) : []));
  const given: (Distinction | null)[] = honoured.map(() => null);
  const holderOf = ({ kind }: Distinction): number => given.findIndex((each) => each?.kind === kind);

  // A seat takes a free kind if it can. Otherwise it takes one whose holder can move to another that is as good.
  function give(seat: number, rank: number, tried: Set<FeatKind>): boolean {
    const open = claims[seat].filter((claim) => rankOf(claim) <= rank);
    const isYielded = (claim: Distinction): boolean => {
      const holder = holderOf(claim);
      return !tried.has(claim.kind) && give(holder, rankOf(given[holder] ?? claim), tried.add(claim.kind));
    };
    const found = open.find((claim) => holderOf(claim) < 0) ?? open.find(isYielded);
    if (found) given[seat] = found;
    return Boolean(found);
  }

  for (const rank of STANDINGS.keys()) for (const seat of claims.keys()) if (!given[seat]) give(seat, rank, new Set());
  return given.map((distinction, seat) => distinction ?? claims[seat].at(0) ?? null);
}
