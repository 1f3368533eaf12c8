import type { GameTypes } from './game.ts';
import { quote, Refusal } from './refusal.ts';

/** HouseRules holds, by name, the rules of a game that differ from the standard ones. */
export type HouseRules = GameTypes['rules'];

export type HouseRule =
  /** A switch with `needs` may be on only if the rule of that name is on too. */
  | { kind: 'switch'; needs?: string }
  | {
      kind: 'number';
      least: number;
      most: number;
      /** The screen for setting up a game offers these values. */
      presets: number[];
      /** `standard` is the value that applies when the house rule is off, if there is such a value. */
      standard?: number;
    };

function checkValue(rule: string, allowed: HouseRule, value: unknown): void {
  const params = { rule, value: quote(value) };
  if (allowed.kind === 'switch') {
    if (typeof value !== 'boolean') throw new Refusal('houseRuleSwitch', params);
  } else if (!Number.isInteger(value) || Number(value) < allowed.least || Number(value) > allowed.most) {
    throw new Refusal('houseRuleRange', { ...params, least: allowed.least, most: allowed.most });
  }
}

/** Returns the valid rules that are on, or undefined if none is. They are sorted so equal rules give equal JSON. */
export function readHouseRules(known: Record<string, HouseRule>, written: unknown): HouseRules | undefined {
  if ((typeof written !== 'object' && written !== undefined) || Array.isArray(written))
    throw new Refusal('houseRules', { value: quote(written) });
  const entries = Object.entries(written ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(known, name)) throw new Refusal('unknownHouseRule', { value: quote(name) });
    checkValue(name, known[name], value);
  }
  const active = entries.filter(([, value]) => value).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [rule] of active) {
    const allowed = known[rule];
    const needs = allowed.kind === 'switch' && allowed.needs;
    if (needs && !active.some(([name]) => name === needs)) throw new Refusal('houseRuleNeeds', { rule, needs });
  }
  return active.length > 0 ? (Object.fromEntries(active) as HouseRules) : undefined;
}
