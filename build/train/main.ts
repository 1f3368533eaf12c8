// `npm run train` rebuilds every expert's figures, and `npm run train -- land` one file of them. The result is the same every time.
import { writeFileSync } from 'node:fs';
import { fail } from '../setup/run.ts';
import { trainAngler, trainAnglerField } from './angler.ts';
import { trainCasino } from './casino/chances.ts';
import { trainCasinoField } from './casino/exploit.ts';
import { trainLand, trainQuickLand } from './land/chances.ts';
import { trainQuickLandField } from './land/exploit.ts';

const TRAINERS: Partial<Record<string, [file: string, train: () => number[]]>> = {
  angler: ['angler/expert/weights.json', trainAngler],
  'angler-field': ['angler/expert/field-weights.json', trainAnglerField],
  casino: ['casino/expert/weights.json', trainCasino],
  'casino-field': ['casino/expert/field-weights.json', trainCasinoField],
  land: ['land/expert/weights.json', trainLand],
  'land-quick': ['land/expert/quick-weights.json', trainQuickLand],
  'land-quick-field': ['land/expert/quick-field-weights.json', trainQuickLandField],
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINERS)) {
  const [file, train] = TRAINERS[name] ?? fail(`Choose from ${Object.keys(TRAINERS).join(', ')}.`);
  writeFileSync(`engine/${file}`, `${JSON.stringify(train())}\n`);
}
