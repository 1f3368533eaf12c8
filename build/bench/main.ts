// `npm run bench` runs every benchmark, and `npm run bench -- storage ledger` runs only those that are named.
import { cpus } from 'node:os';
import { fail } from '../setup/run.ts';
import { benchAnalysis } from './analysis.ts';
import { benchBlocks, benchCatchingUp } from './blocks.ts';
import { benchCheck } from './check.ts';
import { benchCalibration, benchDrift, forCoachedTables } from './coach.ts';
import { benchCommands } from './commands.ts';
import { benchEngine } from './engine.ts';
import { benchDuel, benchExpert, benchHints } from './expert.ts';
import { benchFrames } from './frames.ts';
import { benchLines } from './lines.ts';
import { benchMemory } from './memory.ts';
import { benchOtter } from './otter.ts';
import { benchPace } from './pace.ts';
import { benchRating } from './rating.ts';
import { benchReasons } from './reasons.ts';
import { benchRollouts } from './rollouts.ts';
import { benchStart } from './start.ts';
import { benchLedger, benchStorage } from './storage.ts';
import { benchScopes } from './subjects.ts';
import { benchVoyage } from './voyage.ts';

const BENCHMARKS: Partial<Record<string, () => unknown>> = {
  engine: benchEngine,
  scopes: benchScopes,
  expert: benchExpert,
  duel: benchDuel,
  hints: benchHints,
  rollouts: benchRollouts,
  calibration: benchCalibration,
  particulars: () => forCoachedTables((table) => table.particulars?.()),
  drift: benchDrift,
  reasons: benchReasons,
  rating: benchRating,
  otter: benchOtter,
  voyage: benchVoyage,
  analysis: benchAnalysis,
  lines: benchLines,
  check: benchCheck,
  commands: benchCommands,
  storage: benchStorage,
  blocks: benchBlocks,
  'catching-up': benchCatchingUp,
  ledger: benchLedger,
  start: benchStart,
  memory: benchMemory,
  frames: benchFrames,
  pace: benchPace,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of names) {
  const benchmark =
    BENCHMARKS[name] ?? fail(`Unknown benchmark "${name}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(name);
  await benchmark();
}
