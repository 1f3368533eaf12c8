import type { HandlersOf } from '../contract/index.ts';
import { readGame } from '../database/load-game.ts';
import { listProfiles } from '../database/profiles.ts';
import { seriesOf } from '../database/series.ts';
import { readSettings } from '../database/settings.ts';
import { Match } from '../play/live-game.ts';
import { createMatch, createRematch } from '../play/new-game.ts';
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

export function tableHandlers(state: AppState): HandlersOf<'match' | 'coach' | 'playback'> {
  // There is one window, so one of each. Opening always reads the database afresh.
  let match: Match | undefined;
  let playback: Playback | undefined;

  const openMatch = (id: number): Match => (match = new Match(state.db, readGame(state.db, id)));
  const openPlayback = (id: number): Playback => (playback = new Playback(readGame(state.db, id)));
  const matchOf = (id: number): Match => (match?.id === id ? match : openMatch(id));
  const playbackOf = (id: number): Playback => (playback?.id === id ? playback : openPlayback(id));

  return {
    'match.create': (request) => createMatch(state.db, request),
    'match.rematch': ({ gameId }) => createRematch(state.db, gameId),
    'match.series': ({ gameId }) => seriesOf(state.db, gameId),
    'match.undo': ({ gameId }) => undo(state.db, gameId),
    'match.copy': ({ gameId }) => practiceCopy(state.db, gameId),
    'match.open': ({ gameId }) => openMatch(gameId).opening(),
    'match.withdrawOrder': ({ gameId, seat, question }) => matchOf(gameId).withdrawOrder(seat, question),
    'match.act': ({ gameId, revision, action }) => matchOf(gameId).act(revision, action),
    'match.playOn': ({ gameId, step }) => playOnFrom(state.db, gameId, step, newcomers(state)),
    'coach.hint': ({ gameId }) => matchOf(gameId).hint(),
    'coach.blunder': ({ gameId, step }) => matchOf(gameId).blunderIn(step),
    'coach.chance': ({ gameId }) => matchOf(gameId).chance(),
    'playback.open': ({ gameId }) => openPlayback(gameId).opening(),
    'playback.scene': ({ gameId, step }) => playbackOf(gameId).sceneAt(step),
    'playback.frames': ({ gameId, step }) => playbackOf(gameId).framesAfter(step),
  };
}
