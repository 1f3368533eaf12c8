// The only values that the renderer may import from outside its own folder. Everything else that it takes is a type.
export { OPPONENTS } from '../../engine/core/bot.ts';
export { isChoice, isOver } from '../../engine/core/prompt.ts';
export { LANGUAGES, LOCALES } from '../locales/languages.ts';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export const GENDERS = ['female', 'male', 'nonBinary'] as const;
/** In the order that seats get them. */
export const COLOURS = ['coral', 'sky', 'amber', 'violet', 'teal', 'rose', 'moss', 'slate'] as const;
export const OUTCOMES = ['won', 'lost', 'drawn', 'abandoned', 'unfinished'] as const;
/** One game, or a match. */
export const WINS_NEEDED = [1, 2, 3] as const;
