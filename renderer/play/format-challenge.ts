// These messages go to a friend, who can paste one whole into the app. So each holds exactly one code.
import type { SentChallenge } from '../../electron/contract/index.ts';
import type { Challenge, Score } from '../../engine/records/challenge.ts';
import { labels, noun, sentences, t } from '../app/i18n.ts';
import { withStrength } from '../app/names.ts';
import { formatRules } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';

const MOST_NAMED = 3;

export function formatChallengeTable({ game, houseRules = {}, seats, strengths }: Challenge): string {
  const others = seats.flatMap((who, seat) =>
    who === 'player'
      ? []
      : who === 'guest'
        ? t('setup.guest')
        : withStrength(noun(`opponent.${who}.name`), strengths?.[seat]),
  );
  const company =
    others.length > MOST_NAMED ? t('count.players', { count: seats.length }) : t('challenge.against', { others });
  return labels(t(`game.${game}.name`), formatRules(game, houseRules), company);
}

const formatScore = ({ game }: Challenge, { outcome, score }: Score): { outcome: string; score: string } => ({
  outcome,
  score: GAME_UIS[game].formatScore(score),
});

function message(sent: SentChallenge, ...said: (string | undefined)[]): string {
  const heading = labels(t('app.name'), formatChallengeTable(sent));
  return [heading, sentences(...said), sent.code].join('\n');
}

export function formatChallenge(sent: SentChallenge): string {
  const own = sent.score && t('challenge.message.own', formatScore(sent, sent.score));
  return message(sent, own, t('challenge.message.dare'));
}

export function formatReply(sent: SentChallenge, theirs: Score, outcome: Score['outcome']): string {
  return message(
    sent,
    t(`challenge.message.reply.${outcome}`),
    sent.score && t('challenge.message.own', formatScore(sent, sent.score)),
    t('challenge.message.theirs', formatScore(sent, theirs)),
  );
}
