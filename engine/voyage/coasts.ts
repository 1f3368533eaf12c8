// This is the course of the voyage. After changing a harbour, run `npm run voyage` and the `voyage` benchmark. Progress
// is stored by a harbour's id, so a released id must stay.
import { GAMES } from '../games/index.ts';
import type { Coast, Finish, Harbour, Table } from './harbour.ts';

const QUAYSIDE: Table = { game: 'quayside', houseRules: GAMES.quayside.buyOuts, bots: ['planner', 'planner'] };
const ANGLER: Table = { game: 'angler', bots: ['careful', 'careful'] };
const LAND: Table = { game: 'land', bots: ['steady', 'steady'] };
const QUICK_LAND: Table = { game: 'land', houseRules: GAMES.land.quick, bots: ['timely', 'timely'] };
const CASINO: Table = { game: 'casino', bots: ['steady', 'steady'] };

const inRound =
  (wanted: number): Finish['startsAt'] =>
  ({ round }) =>
    round === wanted;

/** One bet cannot win from here, so the first stake takes thought. */
const isTwoBetsAway: Finish['startsAt'] = ({ round, scores, mover }) =>
  round > 20 && scores[mover] < 4500 && scores[mover] > 2500;

// prettier-ignore
export const COASTS: Coast[] = [
  { id: 'shallows', harbours: [
    { id: 'firstQuayside', kind: 'first', ...QUAYSIDE, bots: ['dreamy', 'random'] },
    { id: 'streets', kind: 'lesson', ...QUAYSIDE, gap: 0.14,
      cases: [['missesStreet', 'makesStreet']] },
    { id: 'quaysideFinish', kind: 'finish', ...QUAYSIDE, otter: 1300, startsAt: inRound(13), accuracies: [0.66, 0.78] },
    { id: 'firstAngler', kind: 'first', ...ANGLER, bots: ['random', 'random'] },
    { id: 'longCatch', kind: 'lesson', ...ANGLER, gap: 0.06,
      cases: [['missesCatch', 'catchMore'], ['hoardsJack', 'catchMore', 'catchNow'], ['spendsJack', 'keepJack', 'keepJackForNothing']] },
    { id: 'anglerFinish', kind: 'finish', ...ANGLER, otter: 1600, startsAt: inRound(14), accuracies: [0.75, 0.85] },
    { id: 'firstHook', kind: 'first', game: 'hook', houseRules: { rounds: 7 }, bots: ['', ''] },
    { id: 'ferries', kind: 'lesson', ...QUAYSIDE, gap: 0.08,
      cases: [['missesFerry', 'ferryThenWins'], ['missesFerry', 'ferryThenWins'], ['rushesFerry', 'beatsFerry', 'takesBeforeFerry']] },
    { id: 'quaysideCrab', kind: 'whole', game: 'quayside', houseRules: QUAYSIDE.houseRules, opponent: 'crab', accuracies: [0.8, 0.9] },
  ] },
  { id: 'sound', harbours: [
    { id: 'firstLand', kind: 'first', ...QUICK_LAND, bots: ['eager', 'timely'] },
    { id: 'quickLandFinish', kind: 'finish', ...QUICK_LAND, otter: 1100, startsAt: inRound(33), accuracies: [0.5, 0.7] },
    { id: 'guarding', kind: 'lesson', ...QUAYSIDE, bots: ['grasping', 'grasping'], isStrict: true, gap: 0.04,
      cases: [['leavesStreetOpen', 'guardsStreet'], ['leavesStreetOpen', 'guardsStreet'], ['buildsEarly', 'plotOverHouse']] },
    { id: 'room', kind: 'lesson', ...QUAYSIDE, houseRules: undefined, gap: 0.04, isStrict: true, startsAt: ({ round }) => round < 10,
      cases: [['startsCramped', 'moreRoom', 'growsBothWays', 'oneMoreJoins']] },
    { id: 'firstCasino', kind: 'first', ...CASINO, bots: ['bold', 'bold'] },
    { id: 'stakes', kind: 'lesson', ...CASINO, gap: 0.03, startsAt: ({ round }) => round < 60,
      cases: [['betsSmall', 'betToWin'], ['betsSmall', 'betMore'], ['betsLarge', 'betLess', 'enoughToWin']] },
    { id: 'bait', kind: 'lesson', ...ANGLER, gap: 0.04,
      cases: [['laysBait', 'holdTwin'], ['laysBait', 'holdTwin'], ['laysBait', 'fewerOuts', 'exposes', 'keepPair']] },
    { id: 'anglerHeron', kind: 'whole', game: 'angler', opponent: 'heron', accuracies: [0.85, 0.93] },
  ] },
  { id: 'isles', harbours: [
    { id: 'lastCards', kind: 'finish', ...ANGLER, otter: 2019, startsAt: inRound(21), isForced: true, accuracies: [0.8, 0.95] },
    { id: 'lastDraw', kind: 'finish', ...ANGLER, otter: 2019, startsAt: inRound(20), isForced: true, accuracies: [0.8, 0.95] },
    { id: 'landFinish', kind: 'finish', ...LAND, otter: 1700, startsAt: ({ scores }) => Math.max(...scores) < 9000, accuracies: [0.75, 0.9] },
    { id: 'diceLeft', kind: 'lesson', ...QUAYSIDE, gap: 0.06, startsAt: ({ round }) => round > 4,
      cases: [['leavesGoodDice', 'leavesLess', 'sparesStreet', 'withholdsFerry']] },
    { id: 'catchTwice', kind: 'lesson', ...ANGLER, gap: 0.04,
      cases: [['grabsCatch', 'catchTwice'], ['grabsCatch', 'catchCanWait'], ['missesCatch', 'catchMore']] },
    { id: 'casinoFinish', kind: 'finish', ...CASINO, otter: 1950, startsAt: isTwoBetsAway, accuracies: [0.92, 0.98] },
    { id: 'quaysideGale', kind: 'finish', ...QUAYSIDE, otter: 1950, startsAt: inRound(12), accuracies: [0.88, 0.95] },
    { id: 'quaysideStorm', kind: 'finish', ...QUAYSIDE, otter: 2046, startsAt: inRound(11), accuracies: [0.9, 0.96] },
  ] },
];

export const HARBOURS: Harbour[] = COASTS.flatMap(({ harbours }) => harbours);

export const findHarbour = (id: string | null | undefined): Harbour | undefined =>
  HARBOURS.find((harbour) => harbour.id === id);
