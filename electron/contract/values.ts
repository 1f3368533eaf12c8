// These are the only values that the renderer may import from outside its folder. Its other imports are types.
export { CHARACTERS, OPPONENTS } from '../../engine/core/bot.ts';
export { isChoice, isOver } from '../../engine/core/prompt.ts';
export { FACES } from '../../engine/core/step.ts';
export { LANGUAGES, LOCALES } from '../locales/languages.ts';
export { Noun } from '../locales/noun.ts';
export { formatNumber, NUMBER_STYLES } from '../locales/numbers.ts';
export { formatPhrase, inWords, reasonSentences } from '../locales/phrase.ts';
export { formatChecked, formatFault, nounIn, translator } from '../locales/translate.ts';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export const GENDERS = ['female', 'male', 'nonBinary'] as const;
/** Seats are given their colours in this order. */
export const COLOURS = ['coral', 'sky', 'amber', 'violet', 'teal', 'rose', 'moss', 'slate'] as const;
export const OUTCOMES = ['won', 'lost', 'drawn', 'abandoned', 'unfinished'] as const;
/** A single game needs one win, and a match needs two or three. */
export const WINS_NEEDED = [1, 2, 3] as const;
/** Exploring goes at most this many steps from the game, since each move replays them all. */
export const MOST_EXPLORED = 500;
