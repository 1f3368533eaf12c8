import { defineGame } from '../../core/definition.ts';
import { Refusal } from '../../core/refusal.ts';
import { checkDeck, readDeck } from '../cards/deck.ts';
import { courseShuffle, Deck, fairShuffle, knownShuffle } from './deck.ts';
import { Game } from './game.ts';
import { StoryRecorder } from './story.ts';
import { unevenDeal } from './text.ts';
import { HOOK_NOTATION, type HookTypes } from './types.ts';

export const hook = defineGame<HookTypes>({
  seatCounts: [2, 4, 13, 26, 52],
  refuseSeats: (count) => new Refusal('unevenDeal', { count, assignmentSays: unevenDeal(count) ?? '' }),
  notation: HOOK_NOTATION,
  houseRules: { courseShuffle: { kind: 'switch' } },

  drawSetup(draw, rules) {
    const deck = new Deck(rules.courseShuffle ? courseShuffle : fairShuffle(draw));
    deck.shuffle();
    return { deck: deck.cards };
  },
  readSetup: ({ deck }) => ({ deck: readDeck(deck) }),
  checkSetup: checkDeck,

  create(players, { deck }) {
    const game = new Game(new Deck(knownShuffle(deck)));
    game.setPlayers(players);
    return game;
  },
  standing: ({ round, scores }) => ({ round, cards: scores }),
  story: () => new StoryRecorder(),
});
