import type { Code } from '../../core/codes.ts';
import type { Draw } from '../../core/random.ts';
import type { Answer, Offer } from './types.ts';

export function answer<Question extends Code<'offer'>>(
  { question }: { question: Question },
  yes: boolean,
): Answer<Question> {
  return { kind: 'answer', question, yes };
}

export function parseAnswer<Question extends Code<'offer'>>(
  questions: readonly Question[],
  words: string[],
): Answer<Question> | undefined {
  const question = questions.find((name) => name === words[0]);
  if (!question || words.length !== 2 || !['yes', 'no'].includes(words[1])) return undefined;
  return answer({ question }, words[1] === 'yes');
}

export function formatAnswer({ question, yes }: Answer): string {
  return `${question} ${yes ? 'yes' : 'no'}`;
}

export function readYesOrNo<Question extends Code<'offer'>>(
  typed: string,
  choice: { question: Question },
): Answer<Question> | undefined {
  return typed === 'y' || typed === 'n' ? answer(choice, typed === 'y') : undefined;
}

export function tossCoin<Question extends Code<'offer'>>(offer: Offer<Question>, draw: Draw): Answer<Question> {
  return answer(offer, draw(2) === 1 && offer.affordable);
}

// Answers an offer for a standing order. If paying would leave no more than `exposure`, the most that the player could
// soon owe, it returns undefined so that the player is asked.
export function answerByOrder<Question extends Code<'offer'>>(
  offer: Offer<Question>,
  wanted: boolean,
  exposure: number,
): Answer<Question> | undefined {
  const yes = wanted && offer.affordable;
  return yes && offer.balance - offer.total <= exposure ? undefined : answer(offer, yes);
}
