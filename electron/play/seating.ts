import { askBot } from '../../engine/core/bot.ts';
import type { GameDefinition } from '../../engine/core/definition.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isOver, type Choice, type Prompt } from '../../engine/core/prompt.ts';
import type { SeededRandom } from '../../engine/core/random.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Viewer } from '../../engine/core/view.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { otterAt } from '../../engine/records/computers.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Order, Orders, Seat } from '../contract/index.ts';
import { TERMS } from '../database/counts-for.ts';
import type { StoredGame } from '../database/load-game.ts';

/** Seating knows who decides at each seat of one game, and which seat's view the screen shows. */
export class Seating {
  readonly #seats: Seat[];
  readonly #definition: GameDefinition;
  readonly #record: GameRecord;
  readonly #playedOut: Set<number>;
  /** Neither a standing order nor the plain rule may move for a person. */
  readonly isByHand: boolean;
  orders: Orders[];
  /** The page is sent only what this viewer may see. In a game with hidden cards, people take turns as the viewer. */
  viewer: Viewer;
  isUncovered: boolean;

  constructor({ seats, record, origin, isUncovered }: StoredGame, orders: Orders[]) {
    this.#seats = seats;
    this.#record = record;
    this.#definition = GAMES[record.game];
    this.#playedOut = new Set(record.playedOutFrom?.flatMap((from, seat) => (from === null ? [] : seat)));
    this.isByHand = TERMS[origin].voyage;
    this.orders = orders;
    this.isUncovered = isUncovered;
    this.viewer = this.people.length === 1 ? this.people[0] : 'onlooker';
  }

  get people(): number[] {
    return this.#seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
  }

  /** A person who has had their game played out is no longer asked anything, covered or coached. */
  isPerson(seat: number): boolean {
    return this.#seats[seat]?.computer === null && !this.#playedOut.has(seat);
  }

  offersPlayOut(game: TableGame): boolean {
    return !this.isByHand && !isOver(game.prompt) && Boolean(this.#definition.play?.playOut?.isOffered(game.view()));
  }

  playOut(seat: number): void {
    this.#playedOut.add(seat);
  }

  /** A person's seat is covered, and its hidden cards are not shown, until that person takes the screen. */
  isCovered(seat: number): boolean {
    return Boolean(this.#definition.hasSecrets) && this.isPerson(seat) && this.viewer !== seat;
  }

  /** Without the cover, the screen goes to a person as soon as their turn comes. */
  passScreen(prompt: Prompt): void {
    if (this.isUncovered && !isOver(prompt) && this.isPerson(prompt.seat)) this.viewer = prompt.seat;
  }

  isAsked({ seat }: Choice): boolean {
    return this.isPerson(seat) && !this.isCovered(seat);
  }

  /** Several people share one screen, so the coach helps each only on their own turn. */
  coachSeat(prompt: Prompt): number | null {
    if (isOver(prompt)) return null;
    const seat = this.people.length === 1 ? this.people[0] : prompt.seat;
    return this.isPerson(seat) && !this.isCovered(seat) ? seat : null;
  }

  ordersOfferedAt(choice: Choice): Order[] {
    return this.isByHand ? [] : (this.#definition.play?.orders?.offeredAt(choice) ?? []);
  }

  /** Gives the step that the computer, the plain rule or a standing order chooses, or undefined if a person must be asked. */
  choose(choice: Choice, game: TableGame, random: SeededRandom, orders = this.orders): Step | undefined {
    const { computer, strength = 0 } = this.#seats[choice.seat];
    const { play } = this.#definition;
    const { game: id, houseRules = {} } = this.#record;
    if (computer === 'otter')
      return askBot(otterAt({ game: id, houseRules, seatCount: this.#seats.length }, strength), choice, game, random);
    if (computer && play) return askBot(findBot(id, play.characters(houseRules)[computer]), choice, game, random);
    if (this.#playedOut.has(choice.seat) && play?.playOut) return askBot(play.playOut.rule, choice, game, random);
    const order = orders[choice.seat][choice.question];
    return order && play?.orders?.stepFor(order, choice, game);
  }
}
