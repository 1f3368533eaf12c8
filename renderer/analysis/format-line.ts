import type { GameId } from '../../engine/core/codes.ts';
import { inWords, isOver } from '../../electron/contract/values.ts';
import type { ShownLine, ShownWay } from '../../electron/contract/index.ts';
import { sentences, t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';
import { useStage } from '../table/stage.ts';
import { formatChance, formatStep } from './format.ts';

/** A part is one way of one line. The parts are played in turn. */
export interface Part {
  line: ShownLine;
  way: ShownWay;
}

const gameOf = ({ ways }: ShownLine): GameId => ways[0].scenes[0].view.game;

export const formatTitle = (line: ShownLine, write = inWords): string =>
  t('lines.title', { role: line.role, move: formatStep(gameOf(line), line.step, write) });

/** Says what kind of way this is, so that nobody takes one way that it could go for what must happen. */
export function formatKind({ line, way }: Part): string {
  const { kind, fork, scenes } = way;
  if (scenes.length === 2 && isOver(scenes[1].prompt)) return t('lines.endsAtOnce');
  if (kind === 'typical') return t('lines.typical');
  if (kind === 'forced') return t('lines.forced', { name: useStage().nameOf(line.forcedWinner ?? 0) });
  if (!fork) return t(`lines.cards.${kind}`);
  return t(`lines.throw.${kind}`, { chance: formatChance(fork.chance) });
}

export const formatFaces = ({ way: { fork } }: Part): string | undefined =>
  fork && t('lines.faces', { faces: fork.faces });

export function formatOpening(part: Part, seat: number): string {
  const [name, chance] = [useStage().nameOf(seat), formatChance(part.line.chance)];
  return sentences(
    t('lines.said', { title: formatTitle(part.line), name, chance }),
    formatKind(part),
    formatFaces(part),
  );
}

/** Gives the scores where a way ends, and the winner if the game ends there too. */
export function formatEnding({ line, way }: Part, nameOf = useStage().nameOf): string {
  const { view, prompt } = way.scenes[way.scenes.length - 1];
  const { formatScore } = GAME_UIS[gameOf(line)];
  const scores = view.scores.map((score, seat) => t('lines.score', { name: nameOf(seat), score: formatScore(score) }));
  if (!isOver(prompt)) return t('lines.then', { scores });
  return prompt.winner === null
    ? t('lines.drawn', { scores })
    : t('lines.won', { name: nameOf(prompt.winner), scores });
}
