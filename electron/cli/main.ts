import { Command, InvalidArgumentError, Option } from 'commander';
import type { GameId } from '../../engine/core/codes.ts';
import { parseWholeNumber } from '../../engine/core/step.ts';
import type { VariantName } from '../../engine/core/variants.ts';
import { CHECKED_GAMES, CHECKS } from '../../engine/games/checks.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { botNames } from '../../engine/records/arena.ts';
import { readSeed } from '../../engine/records/read-record.ts';
import { faultInFile } from '../files/faults.ts';
import { arena } from './arena.ts';
import { check } from './check.ts';
import { printable, report } from './output.ts';
import { flagOf, gamesWith } from './play-setup.ts';
import { play } from './play.ts';
import { withCommandApart } from './program-arguments.ts';
import { printStandings, printTranscripts } from './records.ts';
import { printReviews, printVerdicts } from './review.ts';

// Commander reports an error thrown by these argument readers as one line that names the argument.

const MOST_GAMES = 10_000_000;
const MOST_SECONDS = 3_600;

function keyword(typed: string): string {
  return typed.trim().toLowerCase();
}

function oneOf<Choice extends string>(choices: readonly Choice[]): (typed: string) => Choice {
  return (typed) => {
    const choice = choices.find((known) => known === keyword(typed));
    if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return choice;
  };
}

function gameCount(typed: string): number {
  const count = parseWholeNumber(typed.normalize('NFKC').trim());
  if (!count || count > MOST_GAMES) throw new InvalidArgumentError('Give a whole number from 1 to 10,000,000.');
  return count;
}

function seconds(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (!value || value > MOST_SECONDS) throw new InvalidArgumentError('Give a number of seconds above 0, up to 3600.');
  return value;
}

import manifest from '../../package.json' with { type: 'json' };

const botsOf = (game: GameId): string => botNames(game).join(', ');
const WITH_BOTS = gamesWith('opponent');
const BOTS_HELP = `\nBots:\n${WITH_BOTS.map((game) => `  ${game}: ${botsOf(game)}`).join('\n')}`;
const USUAL_OPPONENTS = WITH_BOTS.flatMap((game) => {
  const bot = GAMES[game].play?.usualOpponent;
  return bot ? [`default for ${game}: ${bot}`] : [];
});

const VARIANT_HELP = { quick: 'the quick game', buyOuts: 'paying the toll buys a plot that has no house' };
const variantOption = (name: VariantName, games = gamesWith(name)): Option =>
  new Option(flagOf(name), `${games.join(', ')}: ${VARIANT_HELP[name]}`);

const WITH_DRIVER = CHECKED_GAMES.filter((game) => CHECKS[game].driver);

const RECORDS_HELP = 'files that hold a record, or one a line';

const program = new Command('hook-and-dice')
  .description('Five table games. With no command, the installed program opens the desktop app.')
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(`${printable(text.trimEnd())}\n`) })
  .showSuggestionAfterError(false);

program
  .command('replay')
  .description('print where each record stands, as a line of JSON')
  .argument('<file...>', RECORDS_HELP)
  .action(printStandings);

program
  .command('transcript')
  .description('print a game’s text output')
  .argument('<file...>', RECORDS_HELP)
  .action(printTranscripts);

program
  .command('play')
  .description('play in the terminal, with answers from standard input')
  .argument('<game>', GAME_IDS.join(', '), oneOf(GAME_IDS))
  .option('--players <names>', 'the names, with commas between them')
  .option('--seed <text>', 'the same text gives the same deal and dice', readSeed)
  .option(
    '--shuffle <kind>',
    `${gamesWith('shuffle').join(', ')}: fair (the default) or course`,
    oneOf(['fair', 'course']),
  )
  .addOption(
    new Option('--deck <file>', `${gamesWith('deck').join(', ')}: the 52 ranks, already shuffled`).conflicts('shuffle'),
  )
  .addOption(variantOption('quick'))
  .addOption(variantOption('buyOuts'))
  .option('--opponent <bot>', `the computer takes every seat but the first (${USUAL_OPPONENTS.join('; ')})`, keyword)
  .option('--save <file>', 'write the game there as a record, finished or not')
  .addHelpText('after', BOTS_HELP)
  .action(play);

program
  .command('arena')
  .description('play many games between bots, who move up a seat with each')
  .argument('<game>', WITH_BOTS.join(', '), oneOf(WITH_BOTS))
  .argument('<bots...>', 'a bot a seat, as they sit in the first game', (name: string, earlier: string[] = []) => [
    ...earlier,
    keyword(name),
  ])
  .addOption(
    variantOption(
      'quick',
      gamesWith('quick').filter((game) => WITH_BOTS.includes(game)),
    ),
  )
  .addOption(variantOption('buyOuts'))
  .option('--games <count>', 'how many games', gameCount, 1000)
  .option('--seed <text>', 'the same text gives the same games', readSeed)
  .option('--json', 'print the result as JSON')
  .option('--records <file>', 'write each game there as a line of JSON')
  .addHelpText('after', BOTS_HELP)
  .action(arena);

program
  .command('review')
  .description('grade each choice, and split the result into luck and skill')
  .argument('<file...>', RECORDS_HELP)
  .option('--json', 'print each whole review as a line of JSON')
  .action(printReviews);

program
  .command('verify')
  .description('derive every die, price and card from the seed again')
  .argument('<file...>', RECORDS_HELP)
  .action(printVerdicts);

const checkCommand = program
  .command('check')
  .description('run your own program for an assignment, and check its rules and its text')
  .usage('<game> [options] [-- <command...>]')
  .argument('<game>', CHECKED_GAMES.join(', '), oneOf(CHECKED_GAMES))
  .argument(
    '[command...]',
    `the program and its arguments, which are run with no sandbox (default for ${WITH_DRIVER.join(', ')}: our Perl driver, on the classes in this folder)`,
  )
  .option('--games <count>', 'how many games (default: 10, and up to 100 while more may reach a rare case)', gameCount)
  .option('--seed <text>', 'the same text gives the same answers', readSeed, '1')
  .option('--timeout <seconds>', 'how long one game may take', seconds, 10)
  .option('--save <folder>', 'write each game’s input and output there')
  .option('--json', 'print the verdict as JSON')
  .action(check);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE is not reported, because it only means that a reader such as `head` has seen enough.
  if (error.code !== 'EPIPE') report(faultInFile('standard output', error));
  process.exit();
});

await program.parseAsync(withCommandApart(process.argv.slice(2), checkCommand), { from: 'user' }).catch(report);
