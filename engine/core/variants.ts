// A variant is a set of house rules that the set-up offers beside a game's standard rules, and offers first. It has its
// own label, statistics and rating, today's game uses it, and the command line has a flag of its name.
import type { HouseRules } from './house-rules.ts';

export const VARIANT_NAMES = ['quick', 'buyOuts'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** A game gives one variant's rules at most, by name. Keep their keys in alphabetical order, to compare as JSON. */
export type VariantRules<Rules = HouseRules> = Partial<Record<VariantName, Rules>> & {
  /** If this is set, the variant is offered first only to newcomers, and others keep the game that they know. */
  variantIsForNewcomers?: true;
};

export interface Variant {
  name: VariantName;
  rules: HouseRules;
  forEveryone: boolean;
}

export function variantOf(game: VariantRules): Variant | undefined {
  const forEveryone = !game.variantIsForNewcomers;
  for (const name of VARIANT_NAMES) if (game[name]) return { name, rules: game[name], forEveryone };
  return undefined;
}
