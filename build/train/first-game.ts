// A first game is a real game against the Minnow, with the seed's own dice. This file searches for a seed, and for moves
// in it, that show each rule once and end in a win.
import { askBot } from '../../engine/core/bot.ts';
import type { GameTypes, TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, opensTurn } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { formatStep, type Step } from '../../engine/core/step.ts';
import { applySteps, runTurns } from '../../engine/core/turns.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { FIRST_OPPONENT, type FirstGame, type GuidedMove, type Harbour } from '../../engine/voyage/harbour.ts';
import { sourceGame, type Found } from '../../engine/voyage/positions.ts';

type Rule = GuidedMove['rule'];

export interface Move<T extends GameTypes> {
  step: T['step'];
  view: T['view'];
  /** These events have happened since the player's last move, that move's own included. */
  before: T['event'][];
  /** These are the events of this step. A rule must not tell of them if the step is a throw or a flip. */
  after: T['event'][];
  told: Rule[];
}

export interface Syllabus<T extends GameTypes = GameTypes> {
  seat: number;
  fromRound: number;
  /** Each of these rules must be told exactly once. */
  rules: Rule[];
  /** Other rules may come too, and more than once, until the game has this many moves. */
  mostMoves: number;
  options?(choice: T['choice'], view: T['view']): T['step'][];
  /** Returns undefined for a move that has no place in a first game. */
  ruleFor(move: Move<T>): Rule | undefined;
  /** The winner's lead is at most this, so that the last moves matter. */
  largestLead: number;
}

/** Erases a game's own types. The cast is safe because a syllabus is only given its own game's moves. */
export const defineSyllabus = <T extends GameTypes>(syllabus: Syllabus<T>): Syllabus => syllabus as unknown as Syllabus;

const MOST_SEEDS = 2_000_000;

function movesFrom(
  harbour: FirstGame,
  syllabus: Syllabus,
  start: TableGame,
  random: SeededRandom,
): GuidedMove[] | undefined {
  const { seat, rules, mostMoves, largestLead } = syllabus;
  const opponent = GAMES[harbour.game].play?.characters(harbour.houseRules ?? {})[FIRST_OPPONENT];
  const isPlayers = ({ prompt, mover }: TableGame): boolean =>
    mover === seat && (isChoice(prompt) || opensTurn(prompt));

  function search(game: TableGame, before: Move<GameTypes>['before'], moves: GuidedMove[]): GuidedMove[] | undefined {
    const [{ prompt }, told] = [game, moves.map(({ rule }) => rule)];
    const untold = rules.filter((rule) => !told.includes(rule));
    if (isOver(prompt)) {
      const worth = game.worth?.() ?? game.scores();
      const isClose = worth[seat] - worth[1 - seat] <= largestLead && worth[seat] > worth[1 - seat];
      return prompt.winner === seat && isClose && untold.length === 0 ? moves : undefined;
    }
    if (moves.length + Math.max(1, untold.length) > mostMoves) return undefined;
    const view = game.view(seat);
    const steps = isChoice(prompt) ? syllabus.options?.(prompt, view) : [game.forcedStep?.(random) as Step];
    for (const step of steps ?? []) {
      const next = game.clone();
      const events = [...next.apply(step)];
      const rule = syllabus.ruleFor({ step, view, before, after: events, told });
      if (!rule || (rules.includes(rule) && told.includes(rule))) continue;
      if (!isPlayers(next))
        runTurns(next, {
          random,
          choose: (choice) => askBot(findBot(harbour.game, opponent ?? ''), choice, next, random),
          take: (taken) => void events.push(...next.apply(taken)),
          pauses: () => isPlayers(next),
        });
      const found = search(next, events, [
        ...moves,
        { at: game.stepCount, step: formatStep(game.notation, step), rule },
      ]);
      if (found) return found;
    }
    return undefined;
  }
  return isPlayers(start) ? search(start, [], []) : undefined;
}

export function findFirstGame(harbour: Harbour & FirstGame, syllabus: Syllabus): Found {
  for (let number = 0; number < MOST_SEEDS; number++) {
    const record = sourceGame(harbour, number);
    const game = replay({ ...record, steps: [] });
    const hasBegun = (): boolean =>
      game.round >= syllabus.fromRound &&
      game.mover === syllabus.seat &&
      (isChoice(game.prompt) || opensTurn(game.prompt));
    for (const step of record.steps) if (!hasBegun()) applySteps(game, [step]);
    const moves = movesFrom(harbour, syllabus, game, new SeededRandom(record.seed ?? ''));
    if (moves) return { places: [[number, game.stepCount]], moves };
  }
  throw new Error(`No seed gives a first game for ${harbour.id}.`);
}
