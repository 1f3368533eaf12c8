// `npm run train` rebuilds all weights and ratings, and `npm run train -- land` one file. The results never vary.
import { writeFileSync } from 'node:fs';
import { GAMES } from '../../engine/games/index.ts';
import { fail } from '../setup/run.ts';
import { trainAngler, trainAnglerExploit } from './angler.ts';
import { trainCasino } from './casino/chances.ts';
import { trainCasinoExploit } from './casino/exploit.ts';
import { trainLand, trainQuickLand } from './land/chances.ts';
import { trainQuickLandExploit } from './land/exploit.ts';
import { trainQuayside, trainQuaysideExploit, trainQuaysideGroup } from './quayside.ts';
import { fitRatingScale } from './rating.ts';

const TRAINERS: Partial<Record<string, [file: string, train: () => object]>> = {
  angler: ['angler/expert/weights.json', trainAngler],
  'angler-exploit': ['angler/expert/exploit-weights.json', trainAnglerExploit],
  casino: ['casino/expert/weights.json', trainCasino],
  'casino-exploit': ['casino/expert/exploit-weights.json', trainCasinoExploit],
  land: ['land/expert/weights.json', trainLand],
  'land-quick': ['land/expert/quick-weights.json', trainQuickLand],
  'land-quick-exploit': ['land/expert/quick-exploit-weights.json', trainQuickLandExploit],
  quayside: ['quayside/expert/weights.json', trainQuayside],
  'quayside-exploit': ['quayside/expert/exploit-weights.json', trainQuaysideExploit],
  'quayside-group': ['quayside/expert/group-weights.json', trainQuaysideGroup],
  // Rating scales use the weights on disk when the command started, so fit them again after training a network.
  'angler-rating': ['angler/expert/rating.json', () => fitRatingScale({ game: 'angler' })],
  'casino-rating': ['casino/expert/rating.json', () => fitRatingScale({ game: 'casino' })],
  'land-rating': ['land/expert/rating.json', () => fitRatingScale({ game: 'land' }, ['eager', 'timely'])],
  'land-quick-rating': [
    'land/expert/quick-rating.json',
    () => fitRatingScale({ game: 'land', houseRules: GAMES.land.quick }),
  ],
  'quayside-rating': ['quayside/expert/rating.json', () => fitRatingScale({ game: 'quayside' })],
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRAINERS)) {
  const [file, train] = TRAINERS[name] ?? fail(`Choose from ${Object.keys(TRAINERS).join(', ')}.`);
  writeFileSync(`engine/games/${file}`, `${JSON.stringify(train())}\n`);
}
