import { chancesToWin } from '../../engine/coach/chances.ts';
import { optionsAt, type Options } from '../../engine/coach/options.ts';
import { askBot } from '../../engine/core/bot.ts';
import type { Chances, Evaluator } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { coachOf } from '../../engine/records/review.ts';
import type { CoachSwitches } from '../contract/index.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { chooseSwitches, loadSwitches, markHelped } from '../database/help.ts';
import type { StoredGame } from '../database/load-game.ts';
import { readAnswer } from './answer.ts';
import type { Seating } from './seating.ts';

/** The coach answers only a seat that has asked for help, and marks only that seat as helped. */
export class LiveCoach {
  readonly #db: Database;
  readonly #stored: StoredGame;
  readonly #seating: Seating;
  readonly #game: () => TableGame;
  readonly #evaluator?: Evaluator;

  constructor(db: Database, stored: StoredGame, seating: Seating, game: () => TableGame) {
    this.#db = db;
    this.#stored = stored;
    this.#seating = seating;
    this.#game = game;
    this.#evaluator = TERMS[stored.origin].coach ? coachOf(stored.record) : undefined;
  }

  /** A seat is marked as helped when the coach first tells it something, and not when a switch is turned on. */
  switch(seat: number, switches: Partial<CoachSwitches>): void {
    if (!this.#evaluator || !this.#seating.isPerson(seat)) throw new Refusal('badCall');
    chooseSwitches(this.#db, this.#stored.id, seat, switches);
  }

  hint(): Options | null {
    return this.#options();
  }

  /** Gives the strongest character's move, for a hint at a table that the coach does not know. */
  suggestion(): Step | null {
    const { id, origin, record } = this.#stored;
    const game = this.#game();
    const { prompt, stepCount } = game;
    const { play } = GAMES[record.game];
    if (!play || !TERMS[origin].informal || !isChoice(prompt) || !this.#seating.isAsked(prompt)) return null;
    markHelped(this.#db, id, prompt.seat, stepCount);
    const bot = findBot(record.game, play.characters(record.houseRules ?? {}).octopus);
    return askBot(bot, prompt, game, new SeededRandom('suggestion'));
  }

  /** Gives the coach's options if the answer is a blunder and the seat has asked to be warned, and null otherwise. */
  blunderIn(answer: Step): Options | null {
    const options = this.#isOn('blunderWarning') ? this.#options(answer) : null;
    return options?.graded?.grade === 'blunder' ? options : null;
  }

  /** With hidden cards, the chance to win hints at the hand of the seat on turn, so only that seat may see it. */
  chance(): Chances | null {
    const game = this.#game();
    const { prompt } = game;
    const isSecret = GAMES[this.#stored.record.game].hasSecrets && isChoice(prompt) && !this.#seating.isAsked(prompt);
    return isSecret || !this.#isOn('winBar') ? null : this.#consult((coach) => chancesToWin(coach, game));
  }

  #options(answer?: Step): Options | null {
    const game = this.#game();
    const { prompt } = game;
    if (!isChoice(prompt) || !this.#seating.isAsked(prompt)) return null;
    const step = answer && readAnswer(game, answer);
    return this.#consult((coach) => optionsAt(coach, game, prompt, step));
  }

  #isOn(name: keyof CoachSwitches): boolean {
    const seat = this.#seating.coachSeat(this.#game().prompt);
    return seat !== null && loadSwitches(this.#db, this.#stored.id)[seat][name];
  }

  #consult<Answer>(ask: (coach: Evaluator) => Answer): Answer | null {
    const { prompt, stepCount } = this.#game();
    const seat = this.#seating.coachSeat(prompt);
    if (!this.#evaluator || seat === null) return null;
    markHelped(this.#db, this.#stored.id, seat, stepCount);
    return ask(this.#evaluator);
  }
}
