import type { HandlersOf } from '../contract/index.ts';
import { readGame } from '../database/load-game.ts';
import { listProfiles } from '../database/profiles.ts';
import { readSettings } from '../database/settings.ts';
import { LiveGame } from '../play/live-game.ts';
import { startGame } from '../play/new-game.ts';
import { createRematch, nextInMatch } from '../play/next-game.ts';
import { Playback } from '../play/playback.ts';
import { playOnFrom, practiceCopy, undo, type Newcomers } from '../play/practice.ts';
import type { AppState } from '../shell/app-state.ts';

function newcomers({ db, t }: AppState): Newcomers {
  const profiles = listProfiles(db);
  const current = profiles.find(({ id }) => id === readSettings(db).profileId) ?? profiles.at(0);
  return {
    player: { name: current?.name ?? t('setup.guest'), profileId: current?.id ?? null, computer: null },
    expert: { name: t('opponent.octopus.name'), profileId: null, computer: 'octopus' },
  };
}

export function playHandlers(state: AppState): HandlersOf<'play' | 'coach' | 'playback'> {
  // There is one window, so one of each. Opening always reads the database afresh.
  let live: LiveGame | undefined;
  let playback: Playback | undefined;

  const openLive = (id: number): LiveGame => (live = new LiveGame(state.db, readGame(state.db, id)));
  const openPlayback = (id: number): Playback => (playback = new Playback(readGame(state.db, id)));
  const liveOf = (id: number): LiveGame => (live?.id === id ? live : openLive(id));
  const playbackOf = (id: number): Playback => (playback?.id === id ? playback : openPlayback(id));

  return {
    'play.create': (request) => startGame(state.db, request),
    'play.rematch': ({ gameId }) => createRematch(state.db, gameId),
    'play.nextInMatch': ({ gameId }) => nextInMatch(state.db, gameId),
    'play.undo': ({ gameId }) => undo(state.db, gameId),
    'play.copy': ({ gameId }) => practiceCopy(state.db, gameId),
    'play.open': ({ gameId }) => openLive(gameId).opening(),
    'play.withdrawOrder': ({ gameId, seat, question }) => liveOf(gameId).withdrawOrder(seat, question),
    'play.act': ({ gameId, revision, action }) => liveOf(gameId).act(revision, action),
    'play.playOn': ({ gameId, step }) => playOnFrom(state.db, gameId, step, newcomers(state)),
    'coach.hint': ({ gameId }) => liveOf(gameId).hint(),
    'coach.blunder': ({ gameId, step }) => liveOf(gameId).blunderIn(step),
    'coach.chance': ({ gameId }) => liveOf(gameId).chance(),
    'playback.open': ({ gameId }) => openPlayback(gameId).opening(),
    'playback.scene': ({ gameId, step }) => playbackOf(gameId).sceneAt(step),
    'playback.options': ({ gameId, step, tried }) => playbackOf(gameId).optionsAt(step, tried),
    'playback.position': ({ gameId, step }) => playbackOf(gameId).positionAt(step),
    'playback.frames': ({ gameId, step }) => playbackOf(gameId).framesAfter(step),
  };
}
