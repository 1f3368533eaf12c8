// The choice of backups to keep ignores today's date, so a wrong clock cannot make them all look old.

const HOUR = 3_600_000;
const ALWAYS_KEPT = 3;
const MOST_BYTES = 2 * 2 ** 30;

/** For each length of period, the oldest backup is kept in each of the latest `count` periods that have a backup. */
const PERIODS = [
  { length: HOUR, count: 6 },
  { length: 24 * HOUR, count: 8 },
  { length: 7 * 24 * HOUR, count: 6 },
];

interface Dated {
  time: number;
  bytes: number;
}

/** Picks the oldest backup of each of the latest periods, and lists them oldest first. */
function firstOfEach<Backup extends Dated>(backups: Backup[], { length, count }: (typeof PERIODS)[number]): Backup[] {
  const byPeriod = new Map(backups.map((backup) => [Math.floor(backup.time / length), backup]));
  return [...byPeriod.values()].slice(0, count).reverse();
}

/** Takes backups newest first, and returns those to delete. */
export function surplus<Backup extends Dated>(backups: Backup[]): Backup[] {
  // Hourly, daily and weekly backups are picked in turn, so that some of each are kept when space is short.
  const wanted = PERIODS.flatMap((period) => firstOfEach(backups, period).map((backup, turn) => ({ backup, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ backup }) => backup);
  const kept = new Set(backups.slice(0, ALWAYS_KEPT));
  for (const backup of wanted) {
    const bytes = [...kept, backup].reduce((sum, each) => sum + each.bytes, 0);
    if (bytes <= MOST_BYTES) kept.add(backup);
  }
  return backups.filter((backup) => !kept.has(backup));
}
