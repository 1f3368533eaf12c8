import { readHouseRules } from '../../engine/core/house-rules.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { HandlersOf } from '../contract/index.ts';
import { coachKnows } from '../database/counts-for.ts';
import { usualSwitches } from '../database/help.ts';
import { currentProfile } from '../database/settings.ts';
import { inSlices } from '../database/slices.ts';
import { LiveGame } from '../play/live-game.ts';
import { startGame } from '../play/new-game.ts';
import { Playback } from '../play/playback.ts';
import type { Newcomers } from '../play/practice.ts';
import type { AppState } from '../shell/app-state.ts';
import { rewrite } from './rewrite.ts';

function newcomers({ db, t }: AppState): Newcomers {
  const current = currentProfile(db);
  return {
    player: { name: current?.name ?? t('setup.guest'), profileId: current?.id ?? null, computer: null },
    expert: { name: t('opponent.octopus.name'), profileId: null, computer: 'octopus' },
  };
}

export function playHandlers(state: AppState): HandlersOf<'play' | 'coach' | 'playback'> {
  // There is one window, so one of each. Opening always reads the database afresh.
  let live: LiveGame | undefined;
  let playback: Playback | undefined;

  const openLive = async (id: number): Promise<LiveGame> => (live = await inSlices(LiveGame.loading(state.db, id)));
  const openPlayback = async (id: number): Promise<Playback> =>
    (playback = await inSlices(Playback.loading(state.db, id)));
  const liveOf = async (id: number): Promise<LiveGame> => (live?.id === id ? live : openLive(id));
  const playbackOf = async (id: number): Promise<Playback> => (playback?.id === id ? playback : openPlayback(id));

  return {
    'play.create': (request) => startGame(state.db, request),
    'play.rematch': ({ gameId }) => rewrite(state, 'createRematch', gameId),
    'play.nextInMatch': ({ gameId }) => rewrite(state, 'nextInMatch', gameId),
    'play.undo': ({ gameId }) => rewrite(state, 'undo', gameId),
    'play.copy': ({ gameId }) => rewrite(state, 'practiceCopy', gameId),
    'play.open': async ({ gameId }) => (await openLive(gameId)).opening(),
    'play.withdrawOrder': async ({ gameId, seat, question }) => (await liveOf(gameId)).withdrawOrder(seat, question),
    'play.act': async ({ gameId, revision, action }) => (await liveOf(gameId)).act(revision, action),
    'play.playOn': ({ gameId, step }) => rewrite(state, 'playOnFrom', gameId, step, newcomers(state)),

    'coach.usualSwitches': ({ game, houseRules, seatCount }) => {
      const rules = JSON.stringify(readHouseRules(GAMES[game].houseRules, houseRules) ?? {});
      return coachKnows(game, rules, seatCount) ? usualSwitches(state.db) : {};
    },
    'coach.switch': async ({ gameId, seat, switches }) => (await liveOf(gameId)).coach.switch(seat, switches),
    'coach.hint': async ({ gameId }) => (await liveOf(gameId)).coach.hint(),
    'coach.blunder': async ({ gameId, step }) => (await liveOf(gameId)).coach.blunderIn(step),
    'coach.chance': async ({ gameId }) => (await liveOf(gameId)).coach.chance(),

    'playback.open': async ({ gameId }) => (await openPlayback(gameId)).opening(),
    'playback.scene': async ({ gameId, step }) => (await playbackOf(gameId)).sceneAt(step),
    'playback.options': async ({ gameId, step, tried }) => (await playbackOf(gameId)).optionsAt(step, tried),
    'playback.position': async ({ gameId, step }) => inSlices((await playbackOf(gameId)).positionAt(step)),
    'playback.frames': async ({ gameId, step }) => (await playbackOf(gameId)).framesAfter(step),
  };
}
