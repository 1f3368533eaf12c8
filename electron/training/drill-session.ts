import { mixInLookAlikes } from '../../engine/coach/drills.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { BuiltInDrill } from '../../engine/core/evaluator.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { builtInRecord } from '../../engine/records/review.ts';
import type { ChosenDrill } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { listDrills, loadPosition, type DrillSet, type StoredDrill } from '../database/drills.ts';
import { replaying, type Sliced } from '../database/slices.ts';

/** This many places are kept for new slips, so that a lesson from the last game never waits behind old drills. */
const FOR_NEW_SLIPS = 2;
/** A session has at most this many drills of the habit that was asked for, which leaves room for other drills. */
const OF_ONE_HABIT = 5;

const keyOf = ({ seed, step }: BuiltInDrill): string => `starter ${seed} ${step}`;

/** Lists the drills that come with the app, keyed as the database stores them once answered. */
export function builtInsOf(game: GameId): Map<string, BuiltInDrill> {
  const { lookAlikes = [], retired = [] } = GAMES[game].play?.drills ?? {};
  return new Map([...lookAlikes, ...retired].map((builtIn) => [keyOf(builtIn), builtIn]));
}

/** Loads the record of a game up to a drill's choice. The result is undefined if the drill is gone or damaged. */
export function* loadingPosition(db: Database, drillSet: DrillSet, drillKey: string): Sliced<GameRecord | undefined> {
  const builtIn = builtInsOf(drillSet.game).get(drillKey);
  if (builtIn) return builtInRecord(drillSet.game, builtIn);
  const position = loadPosition(db, drillSet, drillKey);
  if (!position) return undefined;
  try {
    const record = readRecord(position);
    yield* replaying(record);
    return record;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

interface Candidate extends ChosenDrill {
  habit?: string | null;
  finish?: number | null;
}

/** Each list is in the order in which its drills should be asked. */
interface Candidates {
  /** These drills have been answered before, and their day has come. */
  due: Candidate[];
  /** These slips, from the profile's own games, have never been answered as drills. */
  newSlips: Candidate[];
  /** These drills have been answered, though not today, and are not yet due. */
  resting: Candidate[];
  /** These are the stored drills of one habit, due or not, and then its new look-alikes. */
  ofHabit: Candidate[];
  lookAlikes: Candidate[];
}

function candidatesIn(db: Database, drillSet: DrillSet, today: string, habit?: string): Candidates {
  const { game } = drillSet;
  const builtIns = builtInsOf(game);
  const asBuiltIn = (drillKey: string): Candidate => ({ game, drillKey, habit: builtIns.get(drillKey)?.habit });
  const stored = listDrills(db, drillSet, today).filter(({ isOwn, drillKey }) => isOwn || builtIns.has(drillKey));
  const those = (isWanted: (drill: StoredDrill) => unknown): Candidate[] =>
    stored.filter(isWanted).map((drill) => (drill.isOwn ? { ...drill, game } : asBuiltIn(drill.drillKey)));
  const known = new Set(stored.map(({ drillKey }) => drillKey));
  const notDue = new Set(stored.filter(({ isDue }) => !isDue).map(({ drillKey }) => drillKey));
  const offered = GAMES[game].play?.drills.lookAlikes.map(keyOf) ?? [];
  const unasked = (keys: string[]): Candidate[] => keys.filter((drillKey) => !known.has(drillKey)).map(asBuiltIn);
  return {
    due: those(({ card, isDue }) => card && isDue),
    newSlips: those(({ card }) => !card),
    resting: those(({ isDue, answeredOn }) => !isDue && answeredOn !== today),
    ofHabit: [
      ...[1, 0].flatMap((isDue) => those((drill) => drill.habit === habit && drill.isDue === isDue)),
      ...unasked(offered).filter((drill) => habit !== undefined && drill.habit === habit),
    ],
    // Look-alikes that are due or new are preferred, and one that is not due is used only if no other fits.
    lookAlikes: offered.toSorted((a, b) => Number(notDue.has(a)) - Number(notDue.has(b))).map(asBuiltIn),
  };
}

/** Takes the first of each list, then the second of each, and so on. */
function inTurns<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, place) => lists.flatMap((list) => list.slice(place, place + 1))).flat();
}

export interface SessionRequest {
  profileId: number;
  games: GameId[];
  today: string;
  length: number;
  /** The session starts with drills of this habit, due or not. */
  habit?: string;
  /** Drills that are not yet due fill any places that are left. */
  isFilled?: boolean;
  without?: ChosenDrill[];
}

/** Two games may use the same key or name the same habit, so each is joined with its game. */
const inGame = (game: GameId, name: string): string => `${game} ${name}`;
const idOf = ({ game, drillKey }: ChosenDrill): string => inGame(game, drillKey);

// Picks a session: the two newest slips, then due drills and other new slips, with the games taking turns.
// Look-alikes, which are similar positions with the opposite answer, are mixed in.
export function* choosingDrills(db: Database, request: SessionRequest): Sliced<ChosenDrill[]> {
  const { profileId, games, today, length, habit, isFilled, without = [] } = request;
  const byGame = games.map((game) => candidatesIn(db, { profileId, game }, today, habit));
  const all = (kind: keyof Candidates): Candidate[] => inTurns(byGame.map((candidates) => candidates[kind]));
  const opposites = games.flatMap((game) =>
    (GAMES[game].play?.opposites ?? []).map((pair) => pair.map((name) => inGame(game, name))),
  );
  const [newSlips, lookAlikes] = [all('newSlips'), all('lookAlikes')];
  const newestFirst = newSlips.toSorted((a, b) => (b.finish ?? 0) - (a.finish ?? 0));
  const ofHabit = all('ofHabit');
  const asked = new Set(ofHabit.map(idOf));
  const rest = [...all('due'), ...newSlips, ...(isFilled ? all('resting') : [])].filter(
    (drill) => !asked.has(idOf(drill)),
  );
  const byId = new Map([...lookAlikes, ...ofHabit, ...rest].map((drill) => [idOf(drill), drill]));

  const [sound, leftOut] = [new Set(lookAlikes.map(idOf)), new Set(without.map(idOf))];
  const usable = (drills: Candidate[]): { drillKey: string; habit: string }[] =>
    drills
      .map((drill) => ({ drillKey: idOf(drill), habit: inGame(drill.game, drill.habit ?? '') }))
      .filter(({ drillKey }) => !leftOut.has(drillKey));
  // Only the chosen drills are checked for damage, since each takes a replay. A damaged one restarts the choice.
  for (;;) {
    const first = habit ? usable(ofHabit).slice(0, OF_ONE_HABIT) : usable(newestFirst).slice(0, FOR_NEW_SLIPS);
    const chosen = mixInLookAlikes([...first, ...usable(rest)], usable(lookAlikes), opposites, length)
      .flatMap((id) => byId.get(id) ?? [])
      .map(({ game, drillKey }) => ({ game, drillKey }));
    for (const drill of chosen.filter((drill) => !sound.has(idOf(drill)))) {
      const position = yield* loadingPosition(db, { profileId, game: drill.game }, drill.drillKey);
      (position ? sound : leftOut).add(idOf(drill));
    }
    if (chosen.every((drill) => sound.has(idOf(drill)))) return inAskingOrder(chosen, today);
    yield;
  }
}

/** Shuffling hides which drills are look-alikes. Each game's drills stay together, so that the table seldom changes. */
function inAskingOrder(chosen: ChosenDrill[], today: string): ChosenDrill[] {
  const mixed = [...chosen.slice(0, 1), ...shuffled(chosen.slice(1), new SeededRandom(today).draws('setup'))];
  const games = mixed.map(({ game }) => game);
  return mixed.sort((a, b) => games.indexOf(a.game) - games.indexOf(b.game));
}
