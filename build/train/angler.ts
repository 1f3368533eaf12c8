// Angler's networks learn the position just after a card, as seen by the player who played it.
import { readFileSync } from 'node:fs';
import { isGood } from '../../engine/coach/grades.ts';
import { Network, type Weights } from '../../engine/coach/network.ts';
import { shuffled, type Draw } from '../../engine/core/random.ts';
import { chancesAfter, isCountedOut, playableCards } from '../../engine/games/angler/expert/chances.ts';
import { describe, FEATURE_COUNT } from '../../engine/games/angler/expert/features.ts';
import { afterPlaying, knowledgeOf, rankIndex } from '../../engine/games/angler/expert/knowledge.ts';
import { AnglerGame } from '../../engine/games/angler/game.ts';
import { playing, type AnglerView } from '../../engine/games/angler/types.ts';
import { unshuffledDeck, type Rank } from '../../engine/games/cards/deck.ts';
import { learn, type Turn } from './learn.ts';

/** One card in this many is played at random, so that the network also sees positions that it would not choose. */
const EXPLORES = 25;

interface Picked {
  card: Rank;
  /** `best` is the chance to win with the best card, even if another card was picked. */
  best: number;
}

function deal(draw: Draw): AnglerGame {
  const game = new AnglerGame(['A', 'B'], shuffled(unshuffledDeck(), draw));
  game.start();
  return game;
}

function greedyCard(game: AnglerGame): Rank {
  const sizes = game.preview(game.mover);
  return game.hands[game.mover][sizes.indexOf(Math.max(...sizes))];
}

/** The turn's `lookedAhead` starts at 0, and the caller fills it in once the next turn is known. */
function turnOf(network: Network, view: AnglerView, card: Rank, mover: number): Turn {
  describe(afterPlaying(knowledgeOf(view), rankIndex(card)), network.features);
  return { features: network.features.slice(), mover, estimate: network.predict(), lookedAhead: 0 };
}

function pick(cards: Rank[], chances: number[], draw: Draw): Picked {
  const best = Math.max(...chances);
  return { card: cards[draw(EXPLORES) === 0 ? draw(cards.length) : chances.indexOf(best)], best };
}

/** Plays a game to learn the chances under best play. One seat in six plays greedily, to vary the positions. */
function playEquals(network: Network, draw: Draw): Turn[] {
  const game = deal(draw);
  const isGreedy = game.hands.map(() => draw(6) === 0);
  const turns: Turn[] = [];
  for (;;) {
    const view = game.view(game.mover);
    const cards = playableCards(view);
    const picked = pick(cards, chancesAfter(network, view, cards), draw);
    const last = turns.at(-1);
    if (last) last.lookedAhead = 1 - picked.best;
    if (isCountedOut(view)) return turns;
    const card = isGreedy[game.mover] ? greedyCard(game) : picked.card;
    turns.push(turnOf(network, view, card, game.mover));
    game.apply(playing(card));
  }
}

/** Plays a game to learn the chances of a player who keeps to Good or better cards against a greedy opponent. */
function playGreedy(equals: Network, network: Network, draw: Draw): Turn[] {
  const game = deal(draw);
  const turns: Turn[] = [];
  if (draw(2) === 0) game.apply(playing(greedyCard(game)));
  for (;;) {
    const view = game.view(game.mover);
    const all = playableCards(view);
    const chances = chancesAfter(equals, view, all);
    const cards = all.filter((_, at) => isGood(Math.max(...chances) - chances[at]));
    const picked = pick(cards, chancesAfter(network, view, cards), draw);
    const last = turns.at(-1);
    if (last) last.lookedAhead = picked.best;
    if (isCountedOut(view)) return turns;
    turns.push(turnOf(network, view, picked.card, 0));
    game.apply(playing(picked.card));
    game.apply(playing(greedyCard(game)));
  }
}

const SHAPE = { featureCount: FEATURE_COUNT, hidden: 24, gamesPerRound: 200, firstRate: 1e-3 };

export function trainAngler(): Weights {
  return learn({ ...SHAPE, name: 'Angler', rounds: 700, lambda: 0.7, playGame: playEquals });
}

/** This training starts from the main network's weights on disk, so that network must be trained first. */
export function trainAnglerExploit(): Weights {
  const start = JSON.parse(readFileSync('engine/games/angler/expert/weights.json', 'utf8')) as Weights;
  const equals = new Network(start, FEATURE_COUNT);
  const course = { name: 'Angler against greed', start, rounds: 300, lambda: 0.5 };
  return learn({ ...SHAPE, ...course, playGame: (network, draw) => playGreedy(equals, network, draw) });
}
