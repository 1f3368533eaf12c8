import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { formatStep, parseStep, type Step } from '../../engine/core/step.ts';
import { findHarbour } from '../../engine/voyage/coasts.ts';
import type { GuidedMove } from '../../engine/voyage/harbour.ts';
import { guidedMoves } from '../../engine/voyage/positions.ts';
import type { Guide } from '../contract/index.ts';
import type { StoredGame } from '../database/load-game.ts';

/** A GameGuide holds a first game to its moves. In any other game it has nothing to say, and allows every move. */
export class GameGuide {
  readonly #moves: GuidedMove[];
  #wrongAnswers = 0;

  constructor({ harbour }: StoredGame) {
    const found = findHarbour(harbour);
    this.#moves = found ? guidedMoves(found) : [];
  }

  get isOn(): boolean {
    return this.#moves.length > 0;
  }

  at(game: TableGame): Guide | undefined {
    const index = this.#moves.findIndex(({ at }) => at === game.stepCount);
    if (index < 0) return undefined;
    const step = isChoice(game.prompt) ? parseStep(game.notation, this.#moves[index].step) : undefined;
    // A game that was begun under another release's guide may not fit this one, and then goes on unguided.
    if (isChoice(game.prompt) && !(step && game.accepts(step))) return undefined;
    const { rule } = this.#moves[index];
    return { rule, number: index + 1, count: this.#moves.length, step, wrongAnswers: this.#wrongAnswers };
  }

  allows(game: TableGame, answer: Step): boolean {
    const wanted = this.at(game)?.step;
    const isRight = !wanted || formatStep(game.notation, wanted) === formatStep(game.notation, answer);
    this.#wrongAnswers = isRight ? 0 : this.#wrongAnswers + 1;
    return isRight;
  }
}
