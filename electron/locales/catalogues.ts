import { FIGURES } from './figures.ts';
import type { Locale } from './languages.ts';
import type { Catalogue } from './translate.ts';

export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  const { default: messages } = await import(`./messages/${locale}.json`, { with: { type: 'json' } });
  return { locale, messages, figures: FIGURES };
}
