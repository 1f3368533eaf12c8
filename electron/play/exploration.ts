import { chancesByFace, chancesToWin, meanChances } from '../../engine/coach/chances.ts';
import { dealtAfresh } from '../../engine/coach/lines/dealt.ts';
import { roll } from '../../engine/coach/lines/thrown.ts';
import { optionsAt } from '../../engine/coach/options.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver } from '../../engine/core/prompt.ts';
import { FACES, type Step } from '../../engine/core/step.ts';
import type { Frame } from '../../engine/core/view.ts';
import type { ExploredAdvice, TableUpdate } from '../contract/index.ts';
import { readAnswer } from './answer.ts';
import { framesOf, unsavedState } from './position.ts';

/** An Exploration is a position with some made-up moves after it. It has no seed, and imagines any hidden cards. */
export class Exploration {
  readonly #coach: Evaluator;
  readonly #game: TableGame;
  readonly #framesByMove: Frame[][];

  constructor(coach: Evaluator, from: TableGame, moves: Step[]) {
    const game = coach.dealer ? dealtAfresh(coach.dealer, from) : from.clone();
    this.#coach = coach;
    this.#game = game;
    this.#framesByMove = moves.map((move) => framesOf(game, readAnswer(game, move), game.mover));
  }

  /** Gives the table, with the frames of the last move and the events of the earlier ones. */
  table(): TableUpdate {
    const unseen = this.#framesByMove.slice(0, -1).flatMap((frames) => frames.map(({ event }) => event));
    return { state: unsavedState(this.#game), frames: this.#framesByMove.at(-1) ?? [], unseen };
  }

  advice(): ExploredAdvice {
    const [coach, game] = [this.#coach, this.#game];
    const { prompt } = game;
    if (isOver(prompt)) return { chances: chancesToWin(coach, game) };
    if (isChoice(prompt)) {
      const options = optionsAt(coach, game, prompt);
      return { chances: options.chances, options };
    }
    const byFace = chancesByFace(coach, game);
    const throws = FACES.map((face) => ({ step: roll(face), chance: byFace[face - 1][prompt.seat] }));
    return { chances: meanChances(byFace), throws };
  }
}
