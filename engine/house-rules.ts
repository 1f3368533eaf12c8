import { z } from 'zod';

export const houseRulesSchema = z.strictObject({
  /** Casino: a right call gains the bet once, not twice. */
  evenMoney: z.boolean().optional(),
  /** Casino: a balance above this wins. */
  goal: z.int().min(5_001).max(15_000).optional(),
  /** Land: after so many rounds, the richer player wins. */
  rounds: z.int().min(1).max(1_000).optional(),
  /** The card game: the assignment's shuffle, which always gives the same deal. */
  courseShuffle: z.boolean().optional(),
});
export type HouseRules = z.infer<typeof houseRulesSchema>;

/** The rules that are switched on, in a fixed order, so that equal rules are equal as JSON. Undefined for none. */
export function activeRules(rules: HouseRules): HouseRules | undefined {
  const active = Object.entries(rules).filter(([, value]) => value);
  return active.length > 0 ? Object.fromEntries(active.sort(([a], [b]) => (a < b ? -1 : 1))) : undefined;
}
