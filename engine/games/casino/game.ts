import type { OverEvent } from '../../core/events.ts';
import type { WaitMessage } from '../../core/game.ts';
import { opensTurn } from '../../core/prompt.ts';
import { FACES } from '../../core/step.ts';
import { BoardGame, isDie } from '../board/game.ts';
import { pathFrom } from '../board/ring.ts';
import type { Landing } from '../board/types.ts';
import { Board } from './board.ts';
import {
  COLUMNS,
  DEPOSIT,
  FINE_RATE_WITH_NEIGHBOUR,
  fineAt,
  GOAL,
  LOWEST_HIGH_FACE,
  PAYOUT,
  RING_SIZE,
  ROWS,
  SMALLEST_BET,
  usualBets,
  winningBet,
} from './constants.ts';
import { gainOnBet, hasWon, isRuined, moveOf } from './move.ts';
import { Player } from './player.ts';
import { hasCasinoInReach, isOnBrink } from './stakes.ts';
import { ask, tell } from './text.ts';
import {
  CASINO_NOTATION,
  type Call,
  type CasinoChoice,
  type CasinoEvent,
  type CasinoStep,
  type CasinoTypes,
  type CasinoView,
} from './types.ts';

const WINNING_FACES = {
  low: FACES.filter((face) => face < LOWEST_HIGH_FACE),
  high: FACES.filter((face) => face >= LOWEST_HIGH_FACE),
};

interface Wager {
  amount: number;
  call: Call;
}

export class CasinoGame extends BoardGame<CasinoTypes> {
  readonly notation = CASINO_NOTATION;
  readonly players: Player[];
  readonly board: Board;
  readonly goal: number;
  readonly payout: number;
  readonly #rules: CasinoTypes['rules'];
  /** The stage names what the mover must do next, or holds the bet that is waiting for the casino's die. */
  #stage: 'throw' | 'buy' | 'bet' | Wager = 'throw';
  #dice: readonly number[] = [];
  #stake = 0;

  constructor(names: readonly string[], prices: readonly (number | null)[], rules: CasinoTypes['rules']) {
    super();
    this.#rules = rules;
    this.goal = rules.goal ?? GOAL;
    this.payout = rules.evenMoney ? 1 : PAYOUT;
    this.players = names.map((name, seat) => new Player(seat, name, (event) => this.emit(event)));
    this.board = new Board(prices);
  }

  scores(): number[] {
    return this.players.map((player) => player.balance);
  }

  view(): CasinoView {
    const { position, balance } = this.players[this.mover];
    return {
      game: 'casino',
      ...this.commonView(),
      columns: COLUMNS,
      rows: ROWS,
      squares: this.board.prices.map((_, square) => this.board.view(square)),
      positions: this.players.map((player) => player.position),
      jail: this.players.map((player) => Number(player.inJail)),
      dice: [...this.#dice],
      goal: this.goal,
      payout: this.payout,
      largestBets: this.players.map((player) => player.largestBet),
      winningFaces: WINNING_FACES,
      stake: this.#stake,
      casinoInReach: hasCasinoInReach(position),
      onBrink:
        balance === this.#stake ||
        this.players.some((player) => this.isIn(player.seat) && isOnBrink(player.balance, this.goal)),
      pastGoal: this.players.find((player) => hasWon(player.balance, this.goal))?.seat ?? null,
    };
  }

  preview(): Landing[] {
    if (!opensTurn(this.prompt)) return [];
    const path = pathFrom(this.players[this.mover].position, 6, RING_SIZE);
    return path.map((square, index) => ({ square, points: index + 1, ...this.board.foresee(square, this.mover) }));
  }

  exposure(): number {
    const { position, seat } = this.players[this.mover];
    // The higher fine rate is assumed, because an opponent moves first and may buy the square or its neighbour.
    const fines = pathFrom(position, 6, RING_SIZE).map((square) =>
      this.board.owners[square] === seat ? 0 : fineAt(this.board.priceOf(square), FINE_RATE_WITH_NEIGHBOUR),
    );
    return Math.max(...fines);
  }

  tell(event: CasinoEvent | OverEvent): string[] {
    return tell(event, this);
  }

  override ask(choice: CasinoChoice): string {
    return ask(choice);
  }

  protected pending(): CasinoTypes['wait'] {
    const { seat, position: square, balance } = this.players[this.mover];
    if (this.#stage === 'bet') {
      const terms = {
        smallestBet: SMALLEST_BET,
        payout: this.payout,
        winningBet: winningBet(balance, this.goal, this.payout),
        presets: usualBets(balance),
      };
      return { kind: 'bet', question: 'bet', seat, opensTurn: false, square, balance, ...terms };
    }
    if (this.#stage === 'buy') {
      const price = this.board.priceOf(square);
      const terms = {
        total: price,
        affordable: true,
        ruinous: price === balance,
        charge: this.board.fineOn(square, seat),
      };
      return { kind: 'offer', question: 'buy', seat, opensTurn: false, square, balance, ...terms };
    }
    const moves = this.#stage === 'throw';
    return { kind: 'roll', seat, opensTurn: moves, moves };
  }

  protected fits(step: CasinoStep): boolean {
    const stage = this.#stage;
    if (step.kind === 'bet')
      return (
        stage === 'bet' &&
        Number.isInteger(step.amount) &&
        step.amount >= SMALLEST_BET &&
        step.amount <= this.players[this.mover].balance
      );
    // A player accepts a bet with a `bet` step that names the stake, so "no" is the only `answer` step at a Casino.
    if (step.kind === 'answer') return step.question === stage && !(stage === 'bet' && step.yes);
    return stage !== 'buy' && stage !== 'bet' && isDie(step);
  }

  protected describeWait(): WaitMessage {
    return { waiting: `waiting.${this.pending().kind}`, question: 'buy', balance: this.players[this.mover].balance };
  }

  protected begin(): void {
    for (const player of this.players) player.transact(DEPOSIT, 'deposit');
    this.#startTurn();
  }

  protected play(step: CasinoStep): void {
    const player = this.players[this.mover];
    const stage = this.#stage;
    this.#stage = 'throw';
    if (stage === 'bet') player.largestBet = Math.max(player.largestBet ?? 0, step.kind === 'bet' ? step.amount : 0);
    if (step.kind === 'roll') {
      this.#dice = [step.face];
      const decides = typeof stage === 'object' && this.#isDecisive(player, stage);
      this.emit({ type: 'rolled', seat: player.seat, faces: [step.face], moves: stage === 'throw', decides });
      if (typeof stage === 'object') this.#settleBet(player, stage, step.face);
      else this.#advance(player, step.face);
    } else if (step.kind === 'bet') {
      this.#stage = { amount: step.amount, call: step.call };
      this.#stake = step.amount;
      this.emit({ type: 'bet', seat: player.seat, ...this.#stage });
    } else if (step.yes) {
      this.#buy(player);
    } else {
      this.emit({ type: 'declined', seat: player.seat, question: step.question });
    }
    if (this.#stage === 'throw') this.endTurn();
  }

  protected copyTable(): CasinoGame {
    const names = this.players.map((player) => player.name);
    const copy = new CasinoGame(names, this.board.prices, this.#rules);
    this.players.forEach(({ balance, position, inJail, largestBet }, seat) => {
      Object.assign(copy.players[seat], { balance, position, inJail, largestBet });
    });
    copy.board.owners = [...this.board.owners];
    copy.#stage = this.#stage;
    copy.#dice = this.#dice;
    copy.#stake = this.#stake;
    return copy;
  }

  protected repossess(seat: number): void {
    this.board.owners = this.board.owners.map((owner) => (owner === seat ? null : owner));
  }

  protected endTurn(): void {
    this.#stage = 'throw';
    const { seat, balance } = this.players[this.mover];
    if (isRuined(balance) && !this.putOut(seat, 'ruin')) return;
    const rich = this.players.find((player) => hasWon(player.balance, this.goal));
    if (rich) return this.finish(rich.seat, 'goal');
    this.passTurn();
    this.#startTurn();
  }

  #startTurn(): void {
    const player = this.players[this.mover];
    this.turn++;
    this.#stake = 0;
    this.emit({ type: 'turn', seat: player.seat });
    if (!player.inJail) return;
    player.release();
    this.endTurn();
  }

  #advance(player: Player, points: number): void {
    const { bonus, effect, fine } = moveOf(this.board, this.goal, player, points);
    player.move(points);
    if (bonus > 0) player.transact(bonus, 'go');
    if (effect === 'jail') player.goToJail();
    else if (effect === 'pay') this.#fine(player, fine);
    else if (effect === 'bet' || effect === 'buy') this.#stage = effect;
  }

  #fine(visitor: Player, fine: number): void {
    const owner = this.players[this.board.owners[visitor.position] ?? visitor.seat];
    visitor.transact(-fine, 'finePaid', owner.seat);
    owner.transact(fine, 'fineReceived', visitor.seat);
  }

  #buy(buyer: Player): void {
    buyer.transact(-this.board.priceOf(buyer.position), 'buy');
    this.board.owners[buyer.position] = buyer.seat;
    this.emit({ type: 'bought', seat: buyer.seat, square: buyer.position });
  }

  #isDecisive({ balance }: Player, { amount }: Wager): boolean {
    return amount === balance || amount >= winningBet(balance, this.goal, this.payout);
  }

  #settleBet(player: Player, { amount, call }: Wager, face: number): void {
    const outcome: Call = face >= LOWEST_HIGH_FACE ? 'high' : 'low';
    player.transact(gainOnBet(amount, this.payout, call === outcome), call === outcome ? 'betWon' : 'betLost');
  }
}
