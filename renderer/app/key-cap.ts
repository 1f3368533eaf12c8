import { t } from './i18n.ts';

const ARROWS: Partial<Record<string, string>> = { ArrowUp: '↑', ArrowDown: '↓' };

/** Gives what is printed on a key. One character is the same in every language. */
export const keyCap = (key: string): string => ARROWS[key] ?? (/^[a-z]{2,}$/i.test(key) ? t('keys.cap', { key }) : key);
