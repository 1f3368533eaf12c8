// Every call that the page can make: its payload's schema here, its result's type in `Results`.
import * as z from 'zod/mini';
import type { Options } from '../../engine/coach/options.ts';
import { OPPONENTS } from '../../engine/core/bot.ts';
import type { Chances } from '../../engine/core/evaluator.ts';
import type { Fault } from '../../engine/core/refusal.ts';
import { listUpTo, textUpTo, wholeNumber } from '../../engine/core/schemas.ts';
import type { Frame } from '../../engine/core/view.ts';
import { GAME_IDS } from '../../engine/games/index.ts';
import type { Challenge } from '../../engine/records/challenge.ts';
import type { Verified } from '../../engine/records/verify.ts';
import type { PlaybackOpening, Scene, TableOpening, TableState, TableUpdate } from './play.ts';
import type { Backup, BackupContents, DataStatus, ImportReport } from './recovery.ts';
import type {
  CoachSwitches,
  Edge,
  FaceCounts,
  Footprint,
  GameSummary,
  HistoryPage,
  LedgerRow,
  Profile,
  ProfileStatistics,
  Totals,
} from './saved.ts';
import { settingsSchema, type Boot } from './settings.ts';
import type {
  Calendar,
  ChallengeResult,
  DailyResult,
  DrillResult,
  FirstScreen,
  Habits,
  Home,
  Ladder,
  RatingChange,
  Ratings,
  Streak,
} from './training.ts';
import { COLOURS, GENDERS, OUTCOMES, WINS_NEEDED } from './values.ts';

export type * from './recovery.ts';
export type * from './training.ts';
export type * from './saved.ts';
export type * from './settings.ts';
export type * from './play.ts';

/** A drop crosses to the main process in one piece. In bytes. */
export const LARGEST_DROP = 256 * 2 ** 20;

const nothing = z.undefined();
const id = wholeNumber(1);
const seatNumber = wholeNumber(0, 51);
const stepCount = wholeNumber(0);
const game = z.strictObject({ gameId: id });
const profile = z.strictObject({ profileId: id });
/** No call names a profile's drills: they are always the current profile's, so nobody changes another's. */
const drillSet = z.strictObject({ game: z.enum(GAME_IDS) });
const drill = z.extend(drillSet, { drillKey: textUpTo(100) });
const kind = z.extend(profile, { game: z.enum(GAME_IDS), rules: textUpTo(200) });
const code = z.strictObject({ code: textUpTo(20_000) });
const backup = z.strictObject({ file: z.string() });
/** Long enough to reach the check that tells the player the real limit. */
const typedText = textUpTo(1000);

const profileFields = z.strictObject({
  name: typedText,
  gender: z.nullable(z.enum(GENDERS)),
  colour: z.enum(COLOURS),
});

const switches = z.strictObject({ winBar: z.boolean(), blunderWarning: z.boolean() });
const houseRules = z.record(textUpTo(20), z.optional(z.union([z.number(), z.boolean()])));

const seatChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profile'), profileId: id, switches: z.optional(switches) }),
  z.strictObject({ kind: z.literal('guest'), name: typedText }),
  z.strictObject({ kind: z.literal('computer'), name: typedText, opponent: z.enum(OPPONENTS) }),
]);

/** A step or an order. Its fields are the game's own, and the game checks them. */
const gameValue: z.ZodMiniType<{ kind: string }> = z.catchall(
  z.object({ kind: textUpTo(20) }),
  z.union([textUpTo(20), z.int(), z.boolean()]),
);

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['go', 'skip', 'uncover']) }),
  z.strictObject({ kind: z.literal('choose'), step: gameValue }),
  z.strictObject({ kind: z.literal('order'), order: gameValue }),
  z.strictObject({ kind: z.literal('quit'), seat: seatNumber }),
]);

export const PAYLOADS = {
  'app.boot': nothing,
  'app.quit': nothing,
  'app.copy': z.strictObject({ text: typedText }),
  'settings.change': z.partial(settingsSchema),
  'data.status': nothing,
  'data.backups': nothing,
  'data.examine': backup,
  'data.restore': backup,
  'data.restoreOther': nothing,
  'data.retry': nothing,
  'data.startAfresh': nothing,
  'data.goOn': nothing,
  'data.showFolder': nothing,
  'profiles.list': nothing,
  'profiles.create': profileFields,
  'profiles.update': z.extend(profileFields, profile.shape),
  'profiles.footprint': profile,
  'profiles.delete': profile,
  'profiles.statistics': profile,
  'profiles.totals': nothing,
  'home.open': profile,
  'home.refresh': profile,
  'games.history': z.strictObject({
    profileId: z.optional(id),
    game: z.optional(z.enum(GAME_IDS)),
    opponent: z.optional(textUpTo(40)),
    outcome: z.optional(z.enum(OUTCOMES)),
    before: z.optional(id),
  }),
  'games.opponents': profile,
  'games.summary': game,
  'games.ledger': z.extend(game, { seat: seatNumber }),
  'games.edge': z.extend(game, { seat: seatNumber, rival: seatNumber }),
  'games.discard': game,
  'games.abandonMatch': game,
  'play.create': z.strictObject({
    game: z.enum(GAME_IDS),
    seats: listUpTo(52, seatChoice),
    drawSeating: z.boolean(),
    houseRules: z.optional(houseRules),
    seed: z.optional(typedText),
    winsNeeded: z.optional(z.literal(WINS_NEEDED)),
  }),
  'play.rematch': game,
  'play.nextInMatch': game,
  'play.undo': game,
  'play.copy': game,
  'play.open': game,
  'play.withdrawOrder': z.extend(game, { seat: seatNumber, question: textUpTo(20) }),
  'play.act': z.extend(game, { revision: stepCount, action }),
  'play.playOn': z.extend(game, { step: stepCount }),
  'coach.usualSwitches': z.strictObject({ game: z.enum(GAME_IDS), houseRules, seatCount: wholeNumber(1, 52) }),
  'coach.switch': z.extend(game, { seat: seatNumber, switches: z.partial(switches) }),
  'coach.hint': game,
  'coach.blunder': z.extend(game, { step: gameValue }),
  'coach.chance': game,
  'review.game': game,
  'review.cancel': game,
  'playback.options': z.extend(game, { step: stepCount, tried: z.optional(gameValue) }),
  'playback.position': z.extend(game, { step: stepCount }),
  'review.habits': kind,
  'review.faces': profile,
  'review.seed': game,
  'review.verify': game,
  'drills.session': z.extend(drillSet, { habit: z.optional(textUpTo(40)) }),
  'drills.open': drill,
  'drills.answer': z.extend(drill, { step: gameValue }),
  'daily.play': z.extend(profile, { day: z.iso.date() }),
  'daily.result': game,
  'daily.streak': profile,
  'daily.calendar': z.extend(profile, { month: z.string().check(z.regex(/^\d{4}-\d\d$/)) }),
  'challenge.code': z.extend(game, { profileId: z.optional(id) }),
  'challenge.read': code,
  'challenge.play': z.extend(profile, code.shape),
  'challenge.result': game,
  'ratings.known': profile,
  'ratings.checked': profile,
  'ratings.current': profile,
  'ratings.changes': game,
  'ratings.ladder': kind,
  'playback.open': game,
  'playback.scene': z.extend(game, { step: stepCount }),
  'playback.frames': z.extend(game, { step: stepCount }),
  'files.exportRecord': game,
  'files.exportText': game,
  'files.exportLedger': z.extend(game, { seat: seatNumber }),
  'files.importPicked': nothing,
  'files.importArrived': nothing,
  'files.importDropped': z.strictObject({
    files: z.array(z.strictObject({ name: typedText, bytes: z.instanceof(Uint8Array) })),
  }),
  'files.backUp': nothing,
};

/** The file that was written, or null if the player cancelled the dialog. */
type SavedFile = string | null;

/** Where the data that was replaced is kept, if there was any. */
interface Replaced {
  kept?: string;
}

interface Results {
  'app.boot': Boot & FirstScreen;
  'app.quit': unknown;
  'app.copy': unknown;
  'settings.change': Boot;
  'data.status': DataStatus;
  'data.backups': Backup[];
  /** Null if it is not sound. */
  'data.examine': BackupContents | null;
  'data.restore': Replaced;
  'data.restoreOther': Replaced | null;
  'data.retry': unknown;
  'data.startAfresh': Replaced;
  'data.goOn': Replaced;
  'data.showFolder': unknown;
  'profiles.list': Profile[];
  'profiles.create': Profile;
  'profiles.update': unknown;
  'profiles.footprint': Footprint;
  'profiles.delete': unknown;
  'profiles.statistics': ProfileStatistics;
  'profiles.totals': Totals[];
  'home.open': Home;
  /** The same, when the page asks by itself and not because the player did something. */
  'home.refresh': Home;
  'games.history': HistoryPage;
  /** Everyone whom the profile has met in any game, named as a rivalry's `opponent` is. */
  'games.opponents': string[];
  'games.summary': GameSummary;
  'games.ledger': LedgerRow[];
  'games.edge': Edge | null;
  'games.discard': unknown;
  'games.abandonMatch': unknown;
  'play.create': number;
  'play.rematch': number;
  'play.nextInMatch': number;
  'play.undo': number;
  'play.copy': number;
  'play.open': TableOpening;
  'play.withdrawOrder': TableState;
  'play.act': TableUpdate;
  'play.playOn': number;
  /** By profile id, for the profiles that have a switch on. Empty if this table has no coach. */
  'coach.usualSwitches': Partial<Record<number, CoachSwitches>>;
  'coach.switch': unknown;
  'coach.hint': Options | null;
  /** Null unless the answer is a blunder. */
  'coach.blunder': Options | null;
  'coach.chance': Chances | null;
  /** A `Review` as JSON, which the main process passes on without reading, however long the game. */
  'review.game': string;
  'review.cancel': unknown;
  /** For the step that was played, or for one that is tried in its place. Null if that was no choice. */
  'playback.options': Options | null;
  'playback.position': TableOpening;
  'review.habits': Habits;
  'review.faces': FaceCounts[];
  'review.seed': { hash?: string; seed?: string };
  'review.verify': Verified;
  /** Each drill's key. */
  'drills.session': string[];
  'drills.open': TableOpening;
  'drills.answer': DrillResult;
  /** Null if the day has passed without a try. */
  'daily.play': number | null;
  /** Null for any game but a finished first try. */
  'daily.result': DailyResult | null;
  'daily.streak': Streak;
  'daily.calendar': Calendar;
  'challenge.code': string | null;
  'challenge.read': Challenge;
  'challenge.play': number;
  /** Null unless the game had a score to beat. */
  'challenge.result': ChallengeResult | null;
  /** At once. It can miss that a stored review is an earlier coach's. */
  'ratings.known': Ratings;
  /** A moment later, when the stored reviews have been compared with today's coach. */
  'ratings.checked': Ratings;
  /** When the coach has been through every game that was awaited. */
  'ratings.current': Ratings;
  'ratings.changes': RatingChange[];
  'ratings.ladder': Ladder;
  'playback.open': PlaybackOpening;
  'playback.scene': Scene;
  'playback.frames': Frame[];
  'files.exportRecord': SavedFile;
  'files.exportText': SavedFile;
  'files.exportLedger': SavedFile;
  'files.importPicked': ImportReport | null;
  'files.importArrived': ImportReport | null;
  'files.importDropped': ImportReport;
  'files.backUp': SavedFile;
}

export type CallName = keyof typeof PAYLOADS;
export type Payload<Name extends CallName> = z.infer<(typeof PAYLOADS)[Name]>;
export type CallResult<Name extends CallName> = Results[Name];
export type Reply<Name extends CallName> = { value: CallResult<Name> } | { fault: Fault };
export type Handlers = { [Name in CallName]: (payload: Payload<Name>) => CallResult<Name> | Promise<CallResult<Name>> };
export type HandlersOf<Area extends string> = Pick<Handlers, CallName & `${Area}.${string}`>;

/** What the native menu can ask of the page, and the things that it is told unasked. */
export type Command =
  | 'newGame'
  | 'importRecord'
  | 'backUp'
  | 'restore'
  | 'settings'
  | 'rules'
  | 'keys'
  | 'dataChanged'
  | 'reviewed'
  | 'filesArrived';

/** All that the preload script gives the page. */
export interface Bridge {
  call<Name extends CallName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>>;
  onCommand(listener: (command: Command) => void): void;
}
