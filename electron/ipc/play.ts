import * as z from 'zod/mini';
import { CHARACTERS } from '../../engine/core/bot.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { listUpTo, textUpTo, wholeNumber } from '../../engine/core/schemas.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { MOST_EXPLORED, WINS_NEEDED } from '../contract/values.ts';
import { coachKnows } from '../database/counts-for.ts';
import { usualSwitches } from '../database/help.ts';
import { currentProfile } from '../database/settings.ts';
import { inSlices } from '../database/slices.ts';
import { LiveGame } from '../play/live-game.ts';
import { startGame } from '../play/new-game.ts';
import { OpenGame } from '../play/open-game.ts';
import { Playback } from '../play/playback.ts';
import type { Newcomers } from '../play/practice.ts';
import { freshSeed } from '../play/seed.ts';
import type { AppState } from '../shell/app-state.ts';
import { withEnding } from '../training/ending.ts';
import { otterForNewGame, otterForRematch, otterOffer } from '../training/otter.ts';
import { call, ofGame, ofSeat, rowId, seatNumber, stepOrOrder, typedText } from './declare.ts';
import { rewrite } from './rewrite.ts';

const stepNumber = wholeNumber(0);
const ofStep = z.extend(ofGame, { step: stepNumber });
const ofMove = z.extend(ofStep, { tried: z.optional(stepOrOrder) });
const ofExploration = z.extend(ofStep, { moves: listUpTo(MOST_EXPLORED, stepOrOrder) });
const switches = z.strictObject({ winBar: z.boolean(), blunderWarning: z.boolean() });
const houseRules = z.record(textUpTo(20), z.optional(z.union([z.number(), z.boolean()])));
const setting = z.strictObject({ game: z.enum(GAME_IDS), houseRules, seatCount: wholeNumber(1, 52) });

const seatChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profile'), profileId: rowId, switches: z.optional(switches) }),
  z.strictObject({ kind: z.literal('guest'), name: typedText }),
  z.strictObject({
    kind: z.literal('computer'),
    name: typedText,
    opponent: z.enum(CHARACTERS),
    strength: z.optional(wholeNumber(0)),
  }),
]);

const newGame = z.strictObject({
  game: z.enum(GAME_IDS),
  seats: listUpTo(52, seatChoice),
  drawSeating: z.boolean(),
  houseRules: z.optional(houseRules),
  seed: z.optional(typedText),
  winsNeeded: z.optional(z.literal(WINS_NEEDED)),
  isFriendly: z.optional(z.boolean()),
});

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['go', 'skip', 'uncover', 'playOut']) }),
  z.strictObject({ kind: z.literal('choose'), step: stepOrOrder }),
  z.strictObject({ kind: z.literal('order'), order: stepOrOrder }),
  z.strictObject({ kind: z.literal('quit'), seat: seatNumber }),
]);

function newcomers({ db, t }: AppState): Newcomers {
  const current = currentProfile(db);
  return {
    player: { name: current?.name ?? t('setup.guest'), profileId: current?.id ?? null, computer: null },
    expert: { name: t('opponent.octopus.name'), profileId: null, computer: 'octopus' },
  };
}

export function playCalls(state: AppState) {
  const live = new OpenGame((id) => inSlices(LiveGame.loading(state.db, id)));
  const playback = new OpenGame((id) => inSlices(Playback.loading(state.db, id)));

  return {
    'play.create': call(newGame, (request) =>
      startGame(state.db, request, freshSeed(), otterForNewGame(state.db, request)),
    ),
    'play.rematch': call(ofGame, ({ gameId }) =>
      rewrite(state, 'createRematch', gameId, otterForRematch(state.db, gameId)),
    ),
    'play.nextInMatch': call(ofGame, ({ gameId }) => rewrite(state, 'nextInMatch', gameId)),
    'play.undo': call(ofGame, ({ gameId }) => rewrite(state, 'undo', gameId)),
    'play.takeBack': call(ofGame, ({ gameId }) => rewrite(state, 'takeBack', gameId)),
    'play.switchCover': call(z.extend(ofGame, { isOn: z.boolean() }), async ({ gameId, isOn }) =>
      (await live.get(gameId)).switchCover(isOn),
    ),
    'play.copy': call(ofGame, ({ gameId }) => rewrite(state, 'practiceCopy', gameId)),
    'play.open': call(ofGame, async ({ gameId }) => withEnding(state.db, gameId, (await live.open(gameId)).opening())),
    'play.withdrawOrder': call(z.extend(ofSeat, { question: textUpTo(20) }), async ({ gameId, seat, question }) =>
      (await live.get(gameId)).withdrawOrder(seat, question),
    ),
    'play.act': call(z.extend(ofGame, { revision: stepNumber, action }), async ({ gameId, revision, action }) =>
      withEnding(state.db, gameId, (await live.get(gameId)).act(revision, action)),
    ),
    'play.playOn': call(ofStep, ({ gameId, step }) => rewrite(state, 'playOnFrom', gameId, step, newcomers(state))),

    'play.otter': call(z.extend(setting, { profileIds: listUpTo(52, rowId) }), ({ profileIds, ...table }) =>
      otterOffer(state.db, table, profileIds),
    ),

    // The result is keyed by profile id, and is empty if the coach cannot help at such a table.
    'coach.usualSwitches': call(setting, ({ game, houseRules, seatCount }) => {
      const rules = JSON.stringify(readHouseRules(GAMES[game].houseRules, houseRules) ?? {});
      return coachKnows(game, rules, seatCount) ? usualSwitches(state.db) : {};
    }),
    'coach.switch': call(z.extend(ofSeat, { switches: z.partial(switches) }), async ({ gameId, seat, switches }) =>
      (await live.get(gameId)).coach.switch(seat, switches),
    ),
    'coach.hint': call(ofGame, async ({ gameId }) => (await live.get(gameId)).coach.hint()),
    'coach.suggestion': call(ofGame, async ({ gameId }) => (await live.get(gameId)).coach.suggestion()),
    'coach.blunder': call(z.extend(ofGame, { step: stepOrOrder }), async ({ gameId, step }) =>
      (await live.get(gameId)).coach.blunderIn(step),
    ),
    'coach.chance': call(ofGame, async ({ gameId }) => (await live.get(gameId)).coach.chance()),

    'playback.open': call(ofGame, async ({ gameId }) => (await playback.open(gameId)).opening()),
    'playback.scene': call(ofStep, async ({ gameId, step }) => (await playback.get(gameId)).sceneAt(step)),
    'playback.options': call(ofMove, async ({ gameId, step, tried }) =>
      (await playback.get(gameId)).optionsAt(step, tried),
    ),
    'playback.lines': call(ofMove, async ({ gameId, step, tried }) =>
      inSlices((await playback.get(gameId)).linesAt(step, tried)),
    ),
    // The page keeps the explored moves and sends them all each time, so the main process has nothing to store.
    'playback.explore': call(ofExploration, async ({ gameId, step, moves }) =>
      (await playback.get(gameId)).explore(step, moves).table(),
    ),
    'playback.exploredAdvice': call(ofExploration, async ({ gameId, step, moves }) =>
      (await playback.get(gameId)).explore(step, moves).advice(),
    ),
    'playback.results': call(z.extend(ofStep, { count: wholeNumber(1, 1000) }), async ({ gameId, step, count }) =>
      (await playback.get(gameId)).resultsOf(step, step + count - 1),
    ),
    'playback.position': call(ofStep, async ({ gameId, step }) =>
      inSlices((await playback.get(gameId)).positionAt(step)),
    ),
    'playback.frames': call(ofStep, async ({ gameId, step }) => (await playback.get(gameId)).framesAfter(step)),
  };
}
