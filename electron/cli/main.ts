import { Command } from 'commander';
import { replayFiles } from './replay.ts';
import { report } from './report.ts';

const program = new Command('hook-and-dice').showSuggestionAfterError(false);

program
  .command('replay')
  .description('print where each record stands, as a line of JSON')
  .argument('<file...>', 'records; a .jsonl file holds one a line')
  .action(replayFiles);

await program.parseAsync().catch(report);
