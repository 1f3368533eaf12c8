import { clipboard } from 'electron';
import { readChallenge } from '../../engine/records/challenge.ts';
import type { HandlersOf } from '../contract/index.ts';
import { triesIn } from '../database/dailies.ts';
import { ladderOf } from '../database/ladder.ts';
import { challengeCode, startChallenge, type Names } from '../play/challenge.ts';
import type { AppState } from '../shell/app-state.ts';
import { drillSessionOf } from '../training/drill-session.ts';
import { answerDrill, openDrill } from '../training/drill.ts';
import { homeOf } from '../training/home.ts';
import { localDay } from '../training/local-day.ts';
import { calendarOf, playDay } from '../training/today.ts';

export function learningHandlers(state: AppState): HandlersOf<'home' | 'drills' | 'daily' | 'challenge' | 'ladder'> {
  const names: Names = (occupant) => state.t(occupant === 'guest' ? 'setup.guest' : `opponent.${occupant}.name`);

  return {
    'home.open': ({ profileId }) => homeOf(state.db, profileId),
    'drills.session': ({ habit, ...drillSet }) => drillSessionOf(state.db, drillSet, localDay(Date.now()), habit),
    'drills.open': (request) => openDrill(state.db, request, names),
    'drills.answer': ({ step, ...request }) => answerDrill(state.db, request, step),
    'daily.play': ({ profileId, day }) => playDay(state.db, profileId, day, names),
    'daily.calendar': async ({ profileId, month }) => {
      await state.reviews.catchUp(triesIn(state.db, profileId, month).map(({ gameId }) => gameId));
      return calendarOf(state.db, profileId, month);
    },
    'challenge.code': ({ gameId, profileId }) => challengeCode(state.db, gameId, profileId),
    'challenge.copy': ({ gameId, profileId }) => clipboard.writeText(challengeCode(state.db, gameId, profileId) ?? ''),
    'challenge.play': ({ code, profileId }) => startChallenge(state.db, readChallenge(code), profileId, names),
    'ladder.open': ({ profileId, game }) => ladderOf(state.db, profileId, game),
  };
}
