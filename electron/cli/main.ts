import { Command, Option } from 'commander';
import { GAME_IDS } from '../../engine/definition.ts';
import { GAMES } from '../../engine/games.ts';
import manifest from '../../package.json' with { type: 'json' };
import { readSeed } from '../../engine/read-record.ts';
import { blame } from '../files.ts';
import { arena } from './arena.ts';
import { gameCount, keyword, oneOf } from './arguments.ts';
import { play } from './play.ts';
import { replayFiles } from './replay.ts';
import { report } from './report.ts';
import { printReview, printVerdict } from './review.ts';
import { printTranscript } from './transcript.ts';

const BOARD_GAMES = GAME_IDS.filter((game) => Object.keys(GAMES[game].bots).length > 0);
const BOTS_HELP = `\nBots:\n${BOARD_GAMES.map((game) => `  ${game}: ${Object.keys(GAMES[game].bots).join(', ')}`).join('\n')}`;

const program = new Command('hook-and-dice')
  .description('Three table games. With no command, the installed program opens the desktop app.')
  .version(manifest.version)
  .showSuggestionAfterError(false);

program
  .command('replay')
  .description('print where each record stands, as a line of JSON')
  .argument('<file...>', 'records; a .jsonl file holds one a line')
  .action(replayFiles);

program
  .command('transcript')
  .description('print a game’s text output')
  .argument('<file>', 'a record')
  .action(printTranscript);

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
  .argument('<file>', 'a record')
  .option('--json', 'print the whole review as JSON')
  .action(printReview);

program
  .command('verify')
  .description('derive every die, price and card from the seed again')
  .argument('<file>', 'the record of a finished game')
  .action(printVerdict);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code !== 'EPIPE') report(blame('standard output', error));
  process.exit();
});

await program.parseAsync().catch(report);
