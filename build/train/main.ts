// `npm run train` rebuilds both experts, and `npm run train -- land` one. The result is the same every time.
import { writeFileSync } from 'node:fs';
import { fail } from '../run.ts';
import { trainCasino } from './casino.ts';
import { trainLand } from './land.ts';

const save = (file: string, data: unknown): void => writeFileSync(file, `${JSON.stringify(data)}\n`);

const TRAINERS: Partial<Record<string, () => void>> = {
  casino: () => save('engine/casino/expert/tables.json', trainCasino()),
  land: () => save('engine/land/expert/weights.json', trainLand('training')),
};

for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINERS)) {
  (TRAINERS[game] ?? fail(`There is no expert for "${game}".`))();
}
