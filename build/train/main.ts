// `npm run train` rebuilds all weights and ratings, and `npm run train -- land` one file. A network that is stopped goes
// on from its last checkpoint when the command is run again.
import { writeFileSync } from 'node:fs';
import { isMainThread, workerData } from 'node:worker_threads';
import { GAMES } from '../../engine/games/index.ts';
import { networkName } from '../../engine/games/quayside/expert/model.ts';
import { fail } from '../setup/run.ts';
import { anglerCourse, anglerExploitCourse } from './angler/course.ts';
import { casinoCourse } from './casino/chances.ts';
import { assist, runCourse, type Course } from './course.ts';
import { landCourse, quickLandCourse } from './land/chances.ts';
import { quickLandExploitCourse } from './land/exploit.ts';
import { fitOtter } from './otter.ts';
import { quaysideCourse } from './quayside/course.ts';
import { fitRatingScale, type Fitting } from './rating.ts';

type Network = [file: string, course: () => Course];

function quaysideNetwork(seats: number, buyOuts: boolean): [string, Network] {
  const name = networkName(seats, buyOuts);
  return [name, [`quayside/expert/${name}.bin`, () => quaysideCourse(seats, buyOuts)]];
}

const NETWORKS: Partial<Record<string, Network>> = {
  angler: ['angler/expert/angler.bin', anglerCourse],
  'angler-exploit': ['angler/expert/angler-exploit.bin', anglerExploitCourse],
  casino: ['casino/expert/weights.json', casinoCourse],
  land: ['land/expert/weights.json', landCourse],
  'land-quick': ['land/expert/quick-weights.json', quickLandCourse],
  'land-quick-exploit': ['land/expert/quick-exploit-weights.json', quickLandExploitCourse],
  ...Object.fromEntries(
    GAMES.quayside.seatCounts.flatMap((seats) => [false, true].map((buyOuts) => quaysideNetwork(seats, buyOuts))),
  ),
};

/** A scale is fitted with the files that were on disk when the command started, so fit it in a run of its own. */
const SCALES: Partial<Record<string, [file: string, fitting: Fitting]>> = {
  'angler-rating': ['angler/expert/rating.json', { game: 'angler' }],
  'casino-rating': ['casino/expert/rating.json', { game: 'casino' }],
  // In Land, the same play is graded lower against the Otter than against a character, and most games are against it.
  'land-rating': ['land/expert/rating.json', { game: 'land', twins: ['eager', 'timely'], meetsOtter: true }],
  'land-quick-rating': ['land/expert/quick-rating.json', { game: 'land', houseRules: GAMES.land.quick }],
  'quayside-rating': ['quayside/expert/rating.json', { game: 'quayside' }],
  'quayside-buy-outs-rating': [
    'quayside/expert/buy-outs-rating.json',
    { game: 'quayside', houseRules: GAMES.quayside.buyOuts, sharesOctopus: true },
  ],
};

/** Each scale has an Otter, which is fitted to it. `angler-rating` has `angler-otter`, and so on. */
const OTTERS: typeof SCALES = Object.fromEntries(
  Object.entries(SCALES).map(([name, scale]) => [
    name.replace('rating', 'otter'),
    scale && [scale[0].replace('rating', 'otter'), scale[1]],
  ]),
);
const NAMES = [NETWORKS, SCALES, OTTERS].flatMap((files) => Object.keys(files));

async function train(name: string): Promise<void> {
  const [network, scale, otter] = [NETWORKS[name], SCALES[name], OTTERS[name]];
  if (network)
    writeFileSync(`engine/games/${network[0]}`, await runCourse(name, network[1](), new URL(import.meta.url)));
  if (scale) writeFileSync(`engine/games/${scale[0]}`, `${JSON.stringify(fitRatingScale(scale[1]))}\n`);
  if (otter) writeFileSync(`engine/games/${otter[0]}`, `${JSON.stringify(fitOtter(otter[1]))}\n`);
}

if (isMainThread) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
  for (const name of names) if (!NAMES.includes(name)) fail(`There is no "${name}". Choose from ${NAMES.join(', ')}.`);
  for (const name of names) await train(name);
} else {
  assist((NETWORKS[workerData] as Network)[1]());
}
