import { clipboard } from 'electron';
import { readChallenge } from '../../engine/records/challenge.ts';
import type { HandlersOf } from '../contract/index.ts';
import { triesIn } from '../database/dailies.ts';
import { ladderOf } from '../database/ladder.ts';
import { challengeCode, takeUp, type Names } from '../play/challenge.ts';
import type { AppState } from '../shell/app-state.ts';
import { sittingOf } from '../training/drill-session.ts';
import { answerDrill, openDrill } from '../training/drill.ts';
import { homeOf } from '../training/home.ts';
import { localDay } from '../training/local-day.ts';
import { calendarOf, playDay } from '../training/today.ts';

export function learningHandlers(state: AppState): HandlersOf<'home' | 'drills' | 'daily' | 'challenge' | 'ladder'> {
  const names: Names = (sitter) => state.t(sitter === 'guest' ? 'setup.guest' : `opponent.${sitter}.name`);

  return {
    'home.open': ({ profileId }) => homeOf(state.db, profileId),
    'drills.sitting': ({ habit, ...deck }) => sittingOf(state.db, deck, localDay(Date.now()), habit),
    'drills.open': (request) => openDrill(state.db, request, names),
    'drills.answer': ({ step, ...request }) => answerDrill(state.db, request, step),
    'daily.play': ({ profileId, day }) => playDay(state.db, profileId, day, names),
    'daily.calendar': async ({ profileId, month }) => {
      await state.study.catchUp(triesIn(state.db, profileId, month).map(({ gameId }) => gameId));
      return calendarOf(state.db, profileId, month);
    },
    'challenge.code': ({ gameId, profileId }) => challengeCode(state.db, gameId, profileId),
    'challenge.copy': ({ gameId, profileId }) => clipboard.writeText(challengeCode(state.db, gameId, profileId) ?? ''),
    'challenge.play': ({ code, profileId }) => takeUp(state.db, readChallenge(code), profileId, names),
    'ladder.open': ({ profileId, game }) => ladderOf(state.db, profileId, game),
  };
}
