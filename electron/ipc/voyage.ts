import * as z from 'zod/mini';
import { Refusal } from '../../engine/core/refusal.ts';
import { textUpTo, wholeNumber } from '../../engine/core/schemas.ts';
import { inSlices } from '../database/slices.ts';
import type { AppState } from '../shell/app-state.ts';
import { creditFinished, harbourResult, sailTo } from '../training/harbour-games.ts';
import { LessonTry } from '../training/lesson-try.ts';
import { skipHarbour, voyageOf } from '../training/voyage.ts';
import { namesIn, ownId } from './current.ts';
import { call, nothing, ofGame, stepOrOrder } from './declare.ts';

/** No call names a profile, so that the page can change only the current profile's progress. */
const ofHarbour = z.strictObject({ harbour: textUpTo(40) });
const ofPlace = z.strictObject({ place: wholeNumber(0, 100) });

export function voyageCalls(state: AppState) {
  const names = namesIn(state);
  let latest: LessonTry | undefined;

  function lesson(): LessonTry {
    if (!latest) throw new Refusal('badCall');
    return latest;
  }

  return {
    'voyage.chart': call(nothing, async () => {
      const profileId = ownId(state);
      await creditFinished(state.db, state.reviews, profileId);
      return voyageOf(state.db, profileId);
    }),
    'voyage.sail': call(ofHarbour, ({ harbour }) => sailTo(state.db, ownId(state), harbour, names)),
    'voyage.skip': call(ofHarbour, ({ harbour }) => skipHarbour(state.db, ownId(state), harbour)),
    'voyage.result': call(ofGame, ({ gameId }) => harbourResult(state.db, state.reviews, gameId)),

    'lesson.start': call(ofHarbour, ({ harbour }) => {
      latest = new LessonTry(state.db, ownId(state), harbour);
      return { card: latest.card, length: latest.length };
    }),
    'lesson.open': call(ofPlace, ({ place }) => inSlices(lesson().opening(place, names))),
    'lesson.answer': call(z.extend(ofPlace, { step: stepOrOrder }), ({ place, step }) =>
      inSlices(lesson().answering(place, step)),
    ),
    'lesson.lines': call(ofPlace, ({ place }) => inSlices(lesson().showingLines(place))),
  };
}
