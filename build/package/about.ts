// This is what the Linux packages say of themselves. The project has no address or site, so a packager gives their own.
import { loadCatalogue } from '../../electron/locales/catalogues.ts';
import { LOCALES } from '../../electron/locales/languages.ts';
import { translator } from '../../electron/locales/translate.ts';
import manifest from '../../package.json' with { type: 'json' };

const { DEBEMAIL, PACKAGE_HOMEPAGE, SOURCE_DATE_EPOCH } = process.env;

/** Debian requires an address, and the domain `.invalid` is reserved for one that reaches nobody. */
export const MAINTAINER = `${manifest.author} <${DEBEMAIL || `maintainers@${manifest.name}.invalid`}>`;
export const HOMEPAGE = PACKAGE_HOMEPAGE;
export const BUILT_AT = SOURCE_DATE_EPOCH ? new Date(1000 * Number(SOURCE_DATE_EPOCH)) : new Date();

/** A desktop names a language by a region, and not by a script. */
function posixNames(locale: string): string[] {
  const { language, script } = new Intl.Locale(locale);
  if (!script) return [language];
  const readers = ['CN', 'SG', 'TW', 'HK', 'MO'].filter(
    (region) => new Intl.Locale(language, { region }).maximize().script === script,
  );
  return readers.map((region) => `${language}_${region}`);
}

const wordings = await Promise.all(
  LOCALES.map(async (locale) => {
    const t = translator(await loadCatalogue(locale));
    const wording = {
      summary: t('package.summary'),
      description: [t('package.games'), t('package.commands')],
      keywords: t('package.keywords'),
      record: t('package.record'),
    };
    return (locale === 'en' ? [''] : posixNames(locale)).map((language) => ({ language, ...wording }));
  }),
);

/** The packages' words in each language. English comes first, and its `language` is empty because it is the default. */
export const WORDINGS = wordings.flat();
export const { summary: SUMMARY, description: DESCRIPTION } = WORDINGS[0];

/** Breaks a paragraph into lines that fit a package manager's 80 columns. */
export const wrapped = (paragraph: string): string[] => paragraph.match(/\S.{0,75}(?=\s|$)|\S+/g) ?? [];
