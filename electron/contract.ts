// Every call that the page can make: its payload's schema here, its result's type in `Results`.
import { z } from 'zod';
import type { Hint } from '../engine/coach/advice.ts';
import type { Review } from '../engine/coach/review.ts';
import { OPPONENTS } from '../engine/core/opponents.ts';
import type { Fault } from '../engine/core/refusal.ts';
import type { Verified } from '../engine/core/verify.ts';
import type { Frame } from '../engine/core/view.ts';
import { GAME_IDS } from '../engine/games.ts';
import type { Backup, BackupContents, DataStatus, ImportReport } from './models/data.ts';
import type { FirstScreen, Home } from './models/home.ts';
import type { Calendar, DrillResult, Improvement, Ladder } from './models/learning.ts';
import {
  AVATAR_COLOURS,
  GENDERS,
  OUTCOMES,
  type Edge,
  type FaceCounts,
  type Footprint,
  type GameSummary,
  type HistoryPage,
  type LedgerRow,
  type Profile,
  type ProfileStatistics,
  type Totals,
} from './models/library.ts';
import { settingsSchema, type Boot } from './models/settings.ts';
import type { PlaybackOpening, Scene, Series, TableOpening, TableState, TableUpdate } from './models/table.ts';

export type * from './models/data.ts';
export type * from './models/home.ts';
export type * from './models/learning.ts';
export type * from './models/library.ts';
export type * from './models/settings.ts';
export type * from './models/table.ts';

/** A drop crosses to the main process in one piece. In bytes. */
export const LARGEST_DROP = 256 * 2 ** 20;

const nothing = z.undefined();
const id = z.int().positive();
const seatNumber = z.int().min(0).max(51);
const stepCount = z.int().min(0);
const game = z.strictObject({ gameId: id });
const profile = z.strictObject({ profileId: id });
const deck = profile.extend({ game: z.enum(GAME_IDS) });
const drill = deck.extend({ likeness: z.string().max(100) });
const sender = game.extend({ profileId: id.optional() });
const backup = z.strictObject({ file: z.string() });
/** Long enough to reach the check that tells the player the real limit. */
const typedText = z.string().max(1000);

const profileFields = z.strictObject({
  name: typedText,
  gender: z.enum(GENDERS).nullable(),
  colour: z.enum(AVATAR_COLOURS),
});

const seatChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profile'), profileId: id }),
  z.strictObject({ kind: z.literal('guest'), name: typedText }),
  z.strictObject({ kind: z.literal('computer'), name: typedText, opponent: z.enum(OPPONENTS) }),
]);

/** A step or an order. Its fields are the game's own, and the game checks them. */
const gameValue: z.ZodType<{ kind: string }> = z
  .object({ kind: z.string().max(20) })
  .catchall(z.union([z.string().max(20), z.int(), z.boolean()]));

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['go', 'skip', 'uncover']) }),
  z.strictObject({ kind: z.literal('choose'), step: gameValue }),
  z.strictObject({ kind: z.literal('quit'), seat: seatNumber }),
]);

export const PAYLOADS = {
  'app.boot': nothing,
  'app.quit': nothing,
  'settings.change': settingsSchema.partial(),
  'data.status': nothing,
  'data.backups': nothing,
  'data.examine': backup,
  'data.restore': backup,
  'data.restoreOther': nothing,
  'data.retry': nothing,
  'data.startAfresh': nothing,
  'data.showFolder': nothing,
  'profiles.list': nothing,
  'profiles.create': profileFields,
  'profiles.update': profileFields.extend(profile.shape),
  'profiles.footprint': profile,
  'profiles.delete': profile,
  'profiles.statistics': profile,
  'profiles.totals': nothing,
  'home.open': profile,
  'games.history': z.strictObject({
    profileId: id.optional(),
    game: z.enum(GAME_IDS).optional(),
    opponent: z.string().max(40).optional(),
    outcome: z.enum(OUTCOMES).optional(),
    before: id.optional(),
  }),
  'games.summary': game,
  'games.ledger': game.extend({ seat: seatNumber }),
  'games.edge': game.extend({ seat: seatNumber, rival: seatNumber }),
  'games.discard': game,
  'match.create': z.strictObject({
    game: z.enum(GAME_IDS),
    seats: z.array(seatChoice).max(52),
    drawSeating: z.boolean(),
    houseRules: z.record(z.string().max(20), z.union([z.number(), z.boolean()]).optional()).optional(),
    seed: typedText.optional(),
  }),
  'match.rematch': game,
  'match.series': game,
  'match.undo': game,
  'match.copy': game,
  'match.open': game,
  'match.order': game.extend({ seat: seatNumber, question: z.string().max(20), order: gameValue.nullable() }),
  'match.act': game.extend({ revision: stepCount, action }),
  'match.playOn': game.extend({ step: stepCount }),
  'coach.hint': game,
  'coach.blunder': game.extend({ step: gameValue }),
  'coach.chance': game,
  'review.game': game,
  'review.improvement': deck.extend({ quick: z.boolean().optional() }),
  'review.faces': profile,
  'review.seed': game,
  'review.verify': game,
  'drills.sitting': deck.extend({ habit: z.string().max(40).optional() }),
  'drills.open': drill,
  'drills.answer': drill.extend({ step: gameValue }),
  'daily.play': profile,
  'daily.calendar': profile.extend({ month: z.string().regex(/^\d{4}-\d\d$/) }),
  'challenge.code': sender,
  'challenge.copy': sender,
  'challenge.play': profile.extend({ code: typedText }),
  'ladder.open': deck,
  'playback.open': game,
  'playback.scene': game.extend({ step: stepCount }),
  'playback.frames': game.extend({ step: stepCount }),
  'files.exportRecord': game,
  'files.exportText': game,
  'files.exportLedger': game.extend({ seat: seatNumber }),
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
  'settings.change': Boot;
  'data.status': DataStatus;
  'data.backups': Backup[];
  /** Null if it is not sound. */
  'data.examine': BackupContents | null;
  'data.restore': Replaced;
  'data.restoreOther': Replaced | null;
  'data.retry': unknown;
  'data.startAfresh': Replaced;
  'data.showFolder': unknown;
  'profiles.list': Profile[];
  'profiles.create': Profile;
  'profiles.update': unknown;
  'profiles.footprint': Footprint;
  'profiles.delete': unknown;
  'profiles.statistics': ProfileStatistics;
  'profiles.totals': Totals[];
  'home.open': Home;
  'games.history': HistoryPage;
  'games.summary': GameSummary;
  'games.ledger': LedgerRow[];
  'games.edge': Edge | null;
  'games.discard': unknown;
  'match.create': number;
  'match.rematch': number;
  'match.series': Series;
  'match.undo': number;
  'match.copy': number;
  'match.open': TableOpening;
  'match.order': TableState;
  'match.act': TableUpdate;
  'match.playOn': number;
  'coach.hint': Hint | null;
  /** What the answer would give away, if it is a blunder. */
  'coach.blunder': number | null;
  /** The first seat's. */
  'coach.chance': number | null;
  'review.game': Review;
  'review.improvement': Improvement;
  'review.faces': FaceCounts[];
  'review.seed': { hash?: string; seed?: string };
  'review.verify': Verified;
  /** Each drill's likeness. */
  'drills.sitting': string[];
  'drills.open': TableOpening;
  'drills.answer': DrillResult;
  'daily.play': number;
  'daily.calendar': Calendar;
  'challenge.code': string | null;
  'challenge.copy': unknown;
  'challenge.play': number;
  'ladder.open': Ladder;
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
