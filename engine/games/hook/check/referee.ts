// The referee plays the engine's game with the cards that a student's program shows, and says which rule a line breaks.
import { formatCount, quoted } from '../../../check/remarks.ts';
import type { GameEvent, OverEvent } from '../../../core/events.ts';
import { isOver } from '../../../core/prompt.ts';
import { DECK_SIZE, RANKS, rankOf, unshuffledDeck, type Rank } from '../../cards/deck.ts';
import { GOLDEN_HOOK } from '../../cards/row.ts';
import { Deck, knownShuffle } from '../deck.ts';
import { Game } from '../game.ts';
import type { HookTypes } from '../types.ts';
import { DEALING, DealWatcher } from './deal.ts';
import { isLong, NAMES } from './hand-over.ts';
import type { Count, Play } from './reading.ts';

/** A Breach describes a broken rule. Breaches with the same topic are reported once. `line` is an earlier line. */
export type Breach = [topic: string, message: string, line?: number];

const CATCH_ORDER =
  'Cards come off the top of the hand. A catch goes under it: the card just played first, then back along the row.';

/** Puts a space on each side of every word, so that a search for one name cannot match inside another name. */
const spaced = (text: string): string => ` ${text} `.replace(/[\s,.:!]+/g, ' ');

export class Referee {
  /** The program's deal is unknown, so each card of a stand-in deck is replaced when the program shows it. */
  readonly game = new Game(new Deck(knownShuffle(unshuffledDeck())));
  /** `expected` holds the lines that the program has yet to print. */
  readonly expected: string[] = [];
  readonly reached = new Set<string>();
  readonly #deal?: DealWatcher;
  readonly #unseenCards = unshuffledDeck();
  /** This array counts, for each seat, the cards from the deal that it has not yet played. */
  readonly #unplayed: number[];
  #lastPlay?: { seat: number; card: Rank; takes: number; row: Rank[] };

  constructor(names: readonly string[], handedDeck?: readonly Rank[]) {
    this.#deal = handedDeck && new DealWatcher(handedDeck, names.length);
    this.reached.add(NAMES.table(names.length));
    this.game.setPlayers(names);
    this.#unplayed = names.map(() => DECK_SIZE / names.length);
    this.game.start(this.#listener);
  }

  /** Plays the card in the engine's game, or returns the rule that playing it would break. */
  play({ name, card }: Play, line: number): Breach | undefined {
    const { game } = this;
    const mover = game.players[game.mover];
    const got = `got ${quoted(card)} from ${name}`;
    if (isOver(game.prompt))
      return ['late', `Expected the end of the game, but ${got}. The last player with cards wins at once.`];
    if (name !== mover.name && game.players.some((player) => player.name === name))
      return [
        'turn',
        `Expected a card from ${mover.name}, but ${got}. The players with cards take turns, in the order of their names.`,
      ];

    const rank = rankOf(card);
    if (!rank) return ['rank', `Expected a card, but ${got}. The ranks are ${RANKS.join(' ')}.`];
    if (this.#unplayed[game.mover] > 0) {
      const misdeal = this.#watchDeal(rank, line);
      if (misdeal) return misdeal;
      if (!this.#unseenCards.includes(rank))
        return [
          'card',
          `Expected a card that has not been played yet, but ${got}, a fifth of that rank. The deck has four of each. ${CATCH_ORDER}`,
        ];
      this.#unseenCards.splice(this.#unseenCards.indexOf(rank), 1);
      this.#unplayed[game.mover]--;
      mover.cards[0] = rank;
    }
    if (rank !== mover.cards[0]) return ['card', `Expected card ${mover.cards[0]}, but ${got}. ${CATCH_ORDER}`];

    this.#lastPlay = { seat: game.mover, card: rank, takes: game.getReturn(rank), row: [...game.cards] };
    if (rank === GOLDEN_HOOK && game.cards.length === 0) this.reached.add(NAMES.loneHook);
    game.apply({ kind: 'flip' }, this.#listener);
    return undefined;
  }

  #watchDeal(rank: Rank, line: number): Breach | undefined {
    const { mover: seat, players } = this.game;
    const wrong = this.#deal?.see({ seat, place: DECK_SIZE / players.length - this.#unplayed[seat], rank, line });
    if (this.#deal?.isHandedDeck) this.reached.add(NAMES.deck);
    if (!wrong) return undefined;
    const difference = `Expected card ${wrong.expected}, but got ${quoted(wrong.rank)} from ${players[wrong.seat].name}.`;
    return ['card', `${difference} ${wrong.isMisdeal ? DEALING : CATCH_ORDER}`, wrong.line];
  }

  /** Hands do not change between plays, so printed "before" and "after" counts of cards are checked alike. */
  checkCount({ name, cards, when }: Count): Breach | undefined {
    const { players } = this.game;
    const named = players.filter((player) => player.name === name);
    if (named.length === 0 || named.some((player) => player.numCards() === cards)) return undefined;

    const difference = `Expected ${name} to have ${formatCount(named[0].numCards(), 'card')}, but got ${cards}.`;
    const last = this.#lastPlay;
    if (last && when !== 'before' && named.includes(players[last.seat])) {
      const [topic, rule] = explainCatch(last);
      return [topic, `${difference} ${rule}`];
    }
    const rule = last
      ? 'A hand changes only when its owner plays.'
      : `The ${DECK_SIZE} cards are cut into equal hands.`;
    return ['hand', `${difference} ${rule}`];
  }

  /** Checks the game's last line, which names the winner and then the round. */
  checkResult(text: string): Breach | undefined {
    const { prompt, players, round } = this.game;
    const got = `but got ${quoted(text)}.`;
    if (!isOver(prompt)) return ['early', `Expected the game to go on, ${got} It ends when only one player has cards.`];

    this.reached.add(prompt.winner === 0 ? NAMES.firstSeatWins : NAMES.laterSeatWins);
    if (isLong(this.game)) this.reached.add(NAMES.longGame);
    const winner = prompt.winner === null ? undefined : players[prompt.winner].name;
    const isNamed = (name?: string): boolean => name !== undefined && spaced(text).includes(spaced(name));
    if (!isNamed(winner) && players.some(({ name }) => isNamed(name)))
      return ['winner', `Expected ${winner ?? 'nobody'} to win, ${got} The last player with cards wins.`];
    const shown = Number(
      spaced(text)
        .match(/(?<= )\d+(?= )/g)
        ?.at(-1) ?? round,
    );
    if (shown === round) return undefined;
    return [
      'round',
      `Expected game ${round}, ${got} The number is the round: one pass over the seats, counted from 1.`,
    ];
  }

  readonly #listener = (event: GameEvent): void => {
    this.expected.push(...this.game.tell(event as HookTypes['event'] | OverEvent));
  };
}

function explainCatch({ card, takes, row }: { card: Rank; takes: number; row: Rank[] }): Breach {
  const played = `The ${card} was played onto ${row.length === 0 ? 'an empty table' : quoted(row.join(' '))}`;
  if (card === GOLDEN_HOOK && takes === 0) return ['lone hook', `${played}, where it stays.`];
  if (card === GOLDEN_HOOK) return ['whole row', `${played}, so it takes the whole row: ${takes} cards with itself.`];
  if (takes === 0) return ['no catch', `${played}, with no other ${card}, so it takes nothing.`];
  return ['pair', `${played}, so it takes both cards of that rank and all between them: ${takes} cards.`];
}
