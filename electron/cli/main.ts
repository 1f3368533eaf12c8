import { Command, Option } from 'commander';
import { GAME_IDS } from '../../engine/definition.ts';
import { GAMES } from '../../engine/games.ts';
import manifest from '../../package.json' with { type: 'json' };
import { readSeed } from '../../engine/read-record.ts';
import { faultInFile } from '../files/faults.ts';
import { arena } from './arena.ts';
import { gameCount, keyword, oneOf } from './arguments.ts';
import { play } from './play.ts';
import { printStandings } from './replay.ts';
import { printable, report } from './report.ts';
import { printReviews, printVerdicts } from './review.ts';
import { printTranscripts } from './transcript.ts';

const BOARD_GAMES = GAME_IDS.filter((game) => Object.keys(GAMES[game].bots).length > 0);
const BOTS_HELP = `\nBots:\n${BOARD_GAMES.map((game) => `  ${game}: ${Object.keys(GAMES[game].bots).join(', ')}`).join('\n')}`;
const RECORDS_HELP = 'files that hold a record, or one a line';

const program = new Command('hook-and-dice')
  .description('Three table games. With no command, the installed program opens the desktop app.')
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
  .option('--shuffle <kind>', 'hook: fair (the default) or course', oneOf(['fair', 'course']))
  .addOption(new Option('--deck <file>', 'hook: the 52 ranks, already shuffled').conflicts('shuffle'))
  .option('--opponent <bot>', 'the computer takes the second seat (default for casino: steady)', keyword)
  .option('--save <file>', 'write the game there as a record, finished or not')
  .addHelpText('after', BOTS_HELP)
  .action(play);

program
  .command('arena')
  .description('play a match between two bots, who take turns to start')
  .argument('<game>', BOARD_GAMES.join(', '), oneOf(BOARD_GAMES))
  .argument('<first>', 'the bot that starts the first game', keyword)
  .argument('<second>', 'the other bot', keyword)
  .option('--games <count>', 'how many games', gameCount, 1000)
  .option('--seed <text>', 'the same text gives the same match', readSeed)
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

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code !== 'EPIPE') report(faultInFile('standard output', error));
  process.exit();
});

await program.parseAsync().catch(report);
