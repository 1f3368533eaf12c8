import { askBot } from '../../engine/core/bot.ts';
import type { GameDefinition } from '../../engine/core/definition.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isOver, type Choice, type Prompt } from '../../engine/core/prompt.ts';
import type { SeededRandom } from '../../engine/core/random.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Viewer } from '../../engine/core/view.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Order, Orders, Seat } from '../contract/index.ts';
import type { StoredGame } from '../database/load-game.ts';

/** Who decides at each seat of one game, and which seat's view the screen shows. */
export class Seating {
  readonly #seats: Seat[];
  readonly #definition: GameDefinition;
  readonly #record: GameRecord;
  orders: Orders[];
  /** The page gets this viewer's frames and no other's. Friends with secrets take the screen in turn. */
  viewer: Viewer;

  constructor({ seats, record }: StoredGame, orders: Orders[]) {
    this.#seats = seats;
    this.#record = record;
    this.#definition = GAMES[record.game];
    this.orders = orders;
    this.viewer = this.people.length === 1 ? this.people[0] : 'onlooker';
  }

  get people(): number[] {
    return this.#seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
  }

  isPerson(seat: number): boolean {
    return this.#seats[seat]?.computer === null;
  }

  /** Whether this seat must take the screen before it is shown its secrets. */
  isCovered(seat: number): boolean {
    return Boolean(this.#definition.hasSecrets) && this.isPerson(seat) && this.viewer !== seat;
  }

  isAsked({ seat }: Choice): boolean {
    return this.isPerson(seat) && !this.isCovered(seat);
  }

  /** Friends share one screen, so the coach speaks to each of them only in their own turn. */
  coachSeat(prompt: Prompt): number | null {
    if (isOver(prompt)) return null;
    if (this.people.length === 1) return this.people[0];
    return this.isPerson(prompt.seat) && !this.isCovered(prompt.seat) ? prompt.seat : null;
  }

  ordersOfferedAt(choice: Choice): Order[] {
    return this.#definition.play?.orders?.offeredAt(choice) ?? [];
  }

  /** The computer's step, or a standing order's. Nothing if a person must be asked. */
  choose(choice: Choice, game: TableGame, random: SeededRandom, orders = this.orders): Step | undefined {
    const { computer } = this.#seats[choice.seat];
    const { play } = this.#definition;
    const { game: id, houseRules = {} } = this.#record;
    if (computer && play) return askBot(findBot(id, play.characters(houseRules)[computer]), choice, game, random);
    const order = orders[choice.seat][choice.question];
    return order && play?.orders?.stepFor(order, choice, game);
  }
}
