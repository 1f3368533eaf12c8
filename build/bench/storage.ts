import { rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Seat } from '../../electron/contract/index.ts';
import { Database } from '../../electron/database/database.ts';
import { createProfile, listProfiles } from '../../electron/database/profiles.ts';
import { atOnce } from '../../electron/database/slices.ts';
import { profileStatistics } from '../../electron/database/statistics.ts';
import { LiveGame } from '../../electron/play/live-game.ts';
import { startGame, storeRecord } from '../../electron/play/new-game.ts';
import { examine } from '../../electron/recovery/backups.ts';
import { backupFolder, liveFile } from '../../electron/recovery/paths.ts';
import { listGames } from '../../electron/training/listed-games.ts';
import { knownRatings } from '../../electron/training/ratings.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { answer } from '../../engine/games/board/answers.ts';
import type { Offer } from '../../engine/games/board/types.ts';
import { GAME_IDS } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { ordinaryPlayers } from './engine.ts';
import { compare, interleaved, median, milliseconds, report, scratchFolder } from './measure.ts';
import { benchScreens } from './screens.ts';
import { timeLaunch } from './start.ts';
import { longGame, SUBJECTS } from './subjects.ts';
import { call, goTo, THE_APP, withWindow } from './windows.ts';

/** Times starting and quitting with a large and a small data folder. Backups are deleted, so one is always due. */
async function benchLaunches(folders: string[]): Promise<void> {
  const quits = folders.map((): number[] => []);
  const launches = folders.map((folder, index) => async () => {
    rmSync(backupFolder(folder), { recursive: true, force: true });
    // The pause lets the system finish freeing the deleted files, so that the app is not charged for that work.
    await setTimeout(1500);
    // Each round quits a little later, so that the quits land in every stage of the integrity check and the backup.
    const { start, quit } = await timeLaunch(THE_APP, folder, 3000 + 500 * quits[index].length);
    quits[index].push(quit);
    return start;
  });
  const [large, small] = await interleaved(11, launches);
  compare('starting, 10,000 games against 100', large, small, 'ms', 'at most 1.2');
  compare('quitting, 10,000 games against 100', median(quits[0]), median(quits[1]), 'ms', 'at most 1.2');
  report('the slowest quit with 10,000 games', Math.max(...quits[0]), 'ms');
  report(
    'checking 10,000 games, in the background',
    milliseconds(() => examine(liveFile(folders[0]))),
    'ms',
  );
}

const SEATS: Seat[] = [
  { name: 'Player', profileId: 1, computer: null },
  { name: 'Heron', profileId: null, computer: 'heron' },
];

/** Makes a database of `count` finished games of one profile, with all their steps and ledger rows. */
export function databaseOf(count: number, kinds: readonly GameId[]): Database {
  const db = new Database(liveFile(scratchFolder()));
  createProfile(db, { name: 'Player', gender: null, colour: 'teal' });
  db.transaction(() => {
    for (let number = 0; number < count; number++) {
      const kind = kinds[number % kinds.length];
      const { record } = playBotGame(kind, ordinaryPlayers(kind), `bench ${number}`);
      storeRecord(db, { ...record, players: SEATS.map(({ name }) => name) }, SEATS, 'played');
    }
  });
  db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
  return db;
}

/** Returns a function that times the queries that a profile's page makes. */
function openProfile(db: Database): () => number {
  return () =>
    milliseconds(() => [
      listProfiles(db),
      profileStatistics(db, 1),
      knownRatings(db, 1),
      listGames(db, { profileId: 1, count: 5 }),
    ]);
}

/** Returns a function that times saving one answer and its results, in a transaction that is synced to the disk. */
function saveStep(db: Database): () => number {
  const seats = [{ kind: 'profile', profileId: 1 } as const, { kind: 'guest', name: 'Guest' } as const];
  const live = atOnce(LiveGame.loading(db, startGame(db, { game: SUBJECTS.long, seats, drawSeating: false }, 'bench')));
  let { state } = live.opening();
  return () => {
    if (!isChoice(state.prompt)) throw new Error('The benchmark has outlasted its game');
    const action = { kind: 'choose', step: answer(state.prompt as Offer, false) } as const;
    return milliseconds(() => ({ state } = live.act(state.revision, action)));
  };
}

export async function benchStorage(): Promise<void> {
  for (const kind of GAME_IDS) {
    const db = databaseOf(300, [kind]);
    report(`stored for a game of ${kind}`, statSync(db.sqlite.name).size / 300, 'bytes');
    db.close();
  }

  const databases = [databaseOf(10_000, GAME_IDS), databaseOf(100, GAME_IDS)];
  const [openLarge, openSmall] = await interleaved(501, databases.map(openProfile));
  compare('a profile’s queries, 10,000 games against 100', openLarge, openSmall, 'ms', 'at most 2');
  const [saveLarge, saveSmall] = await interleaved(301, databases.map(saveStep));
  compare('saving a step, 10,000 games against 100', saveLarge, saveSmall, 'ms', 'at most 2');
  for (const db of databases) db.close();
  const folders = databases.map(({ sqlite }) => dirname(sqlite.name));
  await benchLaunches(folders);
  await benchScreens(folders);
}

export async function benchLedger(): Promise<void> {
  await withWindow(THE_APP, async ({ page }) => {
    const bytes = new TextEncoder().encode(JSON.stringify(longGame({ turns: 5000 })));
    const { gameId } = await call(page, 'files.importDropped', { files: [{ name: 'long.json', bytes }] });
    await goTo(page, `/games/${gameId}`);
    await page.getByRole('button', { name: 'Details' }).click();
    const body = page.locator('[role=rowgroup]');
    await body.getByRole('row').first().waitFor();
    await body.scrollIntoViewIfNeeded();
    const { framesPerSecond, longest } = await body.evaluate(async (element) => {
      const times: number[] = [];
      while (times.length < 300) {
        times.push(await new Promise(requestAnimationFrame));
        element.scrollTop += 120;
      }
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      return { framesPerSecond: (1000 * gaps.length) / (times[gaps.length] - times[0]), longest: Math.max(...gaps) };
    });
    report('scrolling the ledger of a 5,000-turn game', framesPerSecond, 'frames a second');
    report('its longest frame', longest, 'ms');
  });
}
