import { onScopeDispose, shallowRef, watchEffect } from 'vue';
import type { MessageKey } from '../../electron/locales/languages.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { hasMessage, t } from '../app/i18n.ts';
import type { GameUi } from './game-ui.ts';

interface CurrentGame {
  game: GameUi;
  rules: HouseRules;
}

/** The game that the screen is about, if any, and its house rules. */
export const currentGame = shallowRef<CurrentGame>();

/** For as long as the calling screen is shown. */
export function setCurrentGame(source: () => CurrentGame | undefined): void {
  watchEffect(() => (currentGame.value = source()));
  onScopeDispose(() => (currentGame.value = undefined));
}

/** Formats a message that states a rule. If a house rule of the current game changes it, `under.RULE.KEY` is used instead. */
export function formatUnderRules(key: MessageKey, params: Record<string, unknown> = {}): string {
  if (!currentGame.value) return t(key, params);
  const { game, rules } = currentGame.value;
  const changed = Object.entries(rules)
    .flatMap(([rule, value]) => (value ? [`under.${rule}.${key}`] : []))
    .find((variant) => hasMessage(variant));
  return t(changed ?? key, { ...game.ruleFigures?.(rules), ...params });
}
