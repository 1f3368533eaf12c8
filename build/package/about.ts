// This is what the Linux packages say of themselves. The project has no address or site, so a packager gives their own.
import manifest from '../../package.json' with { type: 'json' };

const { DEBEMAIL, PACKAGE_HOMEPAGE, SOURCE_DATE_EPOCH } = process.env;

/** Debian requires an address, and the domain `.invalid` is reserved for one that reaches nobody. */
export const MAINTAINER = `${manifest.author} <${DEBEMAIL || `maintainers@${manifest.name}.invalid`}>`;
export const HOMEPAGE = PACKAGE_HOMEPAGE;
export const BUILT_AT = SOURCE_DATE_EPOCH ? new Date(1000 * Number(SOURCE_DATE_EPOCH)) : new Date();

export const DESCRIPTION = [
  'Play Quayside, Angler, Land Monopoly, Casino Monopoly and Golden Hook Fishing. A coach goes over each game with ' +
    'you, turns your mistakes into drills, and rates your choices and not your luck.',
  'The command line replays, reviews and verifies game records, plays matches between bots, and checks the programs ' +
    'that students write for two of the games.',
];

/** Breaks a paragraph into lines that fit a package manager's 80 columns. */
export const wrapped = (paragraph: string): string[] => paragraph.match(/\S.{0,75}(?=\s|$)/g) ?? [];
