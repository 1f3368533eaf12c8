import { en } from './en/index.ts';

export const CATALOGUES = { en };
export type Locale = keyof typeof CATALOGUES;
