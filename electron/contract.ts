// Every call that the page can make: its payload's schema here, its result's type in `Results`.
import { z } from 'zod';
import { GAME_IDS } from '../engine/definition.ts';
import { OPPONENTS } from '../engine/opponents.ts';
import type { Fault } from '../engine/refusal.ts';
import { CALLS, QUESTIONS } from '../engine/step.ts';
import { AVATAR_COLOURS, GENDERS, OUTCOMES, type GameSummary, type LedgerRow } from './models/library.ts';
import type { Profile, ProfileStatistics } from './models/library.ts';
import { settingsSchema, type Boot } from './models/settings.ts';
import type { TableOpening, TableUpdate } from './models/table.ts';

export type * from './models/library.ts';
export type * from './models/settings.ts';
export type * from './models/table.ts';

const nothing = z.undefined();
const id = z.int().positive();
const seatNumber = z.int().min(0).max(51);
const game = z.strictObject({ gameId: id });
const profile = z.strictObject({ profileId: id });
/** Long enough to reach the check that tells the player the real limit. */
const typedName = z.string().max(1000);

const profileFields = z.strictObject({
  name: typedName,
  gender: z.enum(GENDERS).nullable(),
  colour: z.enum(AVATAR_COLOURS),
});

const seatChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profile'), profileId: id }),
  z.strictObject({ kind: z.literal('guest'), name: typedName }),
  z.strictObject({ kind: z.literal('computer'), name: typedName, opponent: z.enum(OPPONENTS) }),
]);

/** What a person can do. No action names a die's face: only the main process throws. */
const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('go') }),
  z.strictObject({ kind: z.literal('skip') }),
  z.strictObject({ kind: z.literal('answer'), question: z.enum(QUESTIONS), yes: z.boolean() }),
  z.strictObject({ kind: z.literal('bet'), amount: z.int().positive(), call: z.enum(CALLS) }),
  z.strictObject({ kind: z.literal('quit'), seat: seatNumber }),
]);

export const PAYLOADS = {
  'app.boot': nothing,
  'settings.change': settingsSchema.partial(),
  'profiles.list': nothing,
  'profiles.create': profileFields,
  'profiles.statistics': profile,
  'games.unfinished': nothing,
  'games.history': z.strictObject({
    profileId: id.optional(),
    game: z.enum(GAME_IDS).optional(),
    opponent: z.string().max(40).optional(),
    outcome: z.enum(OUTCOMES).optional(),
    /** The last game of the page before. */
    before: id.optional(),
  }),
  'games.summary': game,
  'games.ledger': game.extend({ seat: seatNumber }),
  'match.create': z.strictObject({
    game: z.enum(GAME_IDS),
    seats: z.array(seatChoice).max(52),
    drawSeating: z.boolean(),
  }),
  'match.rematch': game,
  'match.open': game,
  'match.act': game.extend({ revision: z.int().min(0), action }),
};

interface Results {
  'app.boot': Boot;
  'settings.change': Boot;
  'profiles.list': Profile[];
  'profiles.create': Profile;
  'profiles.statistics': ProfileStatistics;
  'games.unfinished': GameSummary[];
  'games.history': { games: GameSummary[]; more: boolean };
  'games.summary': GameSummary;
  'games.ledger': LedgerRow[];
  'match.create': number;
  'match.rematch': number;
  'match.open': TableOpening;
  'match.act': TableUpdate;
}

export type CallName = keyof typeof PAYLOADS;
export type Payload<Name extends CallName> = z.infer<(typeof PAYLOADS)[Name]>;
export type Result<Name extends CallName> = Results[Name];
export type Reply<Name extends CallName> = { value: Result<Name> } | { fault: Fault };
export type Handlers = { [Name in CallName]: (payload: Payload<Name>) => Result<Name> | Promise<Result<Name>> };

export type ProfileFields = z.infer<typeof profileFields>;
export type SeatChoice = z.infer<typeof seatChoice>;
export type Action = z.infer<typeof action>;

/** All that the preload script gives the page. */
export interface Bridge {
  call<Name extends CallName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>>;
}
