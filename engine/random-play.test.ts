// Plays every game with random legal steps, and checks what must hold after each.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { askBot, chanceStep, randomBot } from './bot.ts';
import { Chance } from './chance.ts';
import { GAMES } from './games.ts';
import { answer, fits, isChoice } from './prompt.ts';
import { readRecord } from './read-record.ts';
import { createGame, newRecord, replay } from './record.ts';
import { formatStep, parseStep } from './step.ts';

const LONGEST_GAME = 1500;
const ANY_STEPS = ['flip', 'roll 0', 'roll 3', 'roll 7', 'two-dice yes', 'buy yes', 'buy no', 'upgrade yes', 'bail no']
  .concat(['bet yes', 'bet no', 'bet 0 low', 'bet 5 high', 'bet 15001 high', 'quit 2'])
  .map(parseStep);

const snapshot = (game) => JSON.stringify([game.view(), game.prompt, game.stepCount, game.diceThrown]);

function forRandomGames(id, check) {
  const seats = fc.constantFrom(...GAMES[id].seatCounts);
  fc.assert(
    fc.property(fc.uuid(), seats, (seed, count) => {
      const record = newRecord(
        id,
        Array.from({ length: count }, (_, seat) => `p${seat}`),
        seed,
      );
      const chance = new Chance(seed);
      const game = createGame(record);
      const nextStep = () => {
        const { prompt } = game;
        if (prompt.kind === 'over' || game.stepCount >= LONGEST_GAME) return undefined;
        if (!isChoice(prompt)) return chanceStep(game, chance);
        // Unlike the random opponent, a person may say yes to what they cannot afford.
        return prompt.affordable === false ? answer(prompt, true) : askBot(randomBot, prompt, game, chance);
      };
      check({ game, record, chance, nextStep });
    }),
    { seed: 3180, numRuns: 15 },
  );
}

test('hook: cards are conserved', () => {
  forRandomGames('hook', ({ game, nextStep }) => {
    game.start();
    const deck = game.deck.cards.toSorted().join();
    for (let step; (step = nextStep());) {
      game.apply(step);
      expect([...game.cards, ...game.players.flatMap((player) => player.cards)].sort().join()).toBe(deck);
    }
  });
});

describe.each(['land', 'casino'])('%s', (id) => {
  test('each change of money is explained by an event', () => {
    forRandomGames(id, ({ game, nextStep }) => {
      const balances = [0, 0];
      const witness = (event) => {
        if (event.type === 'money') expect((balances[event.seat] += event.amount)).toBe(event.balance);
        expect(game.scores().join()).toBe(balances.join());
      };
      game.start(witness);
      for (let step; (step = nextStep());) game.apply(step, witness);
      expect(game.scores()).toEqual(balances);
      expect(balances.every(Number.isInteger)).toBe(true);
    });
  });

  test('every computer player sends only legal steps that it can pay for', () => {
    forRandomGames(id, ({ game, chance, nextStep }) => {
      game.start();
      for (let step; (step = nextStep()); game.apply(step)) {
        const { prompt } = game;
        if (!isChoice(prompt)) continue;
        for (const bot of Object.values(GAMES[id].bots)) {
          const choice = askBot(bot, prompt, game, chance);
          expect(fits(choice, prompt) && !(choice.yes && !prompt.affordable)).toBe(true);
        }
      }
    });
  });
});

describe.each(Object.keys(GAMES))('%s', (id) => {
  test('an illegal step changes nothing', () => {
    forRandomGames(id, ({ game, nextStep }) => {
      game.start();
      for (let step; (step = nextStep()); game.apply(step)) {
        const illegal = ANY_STEPS.filter((other) => !fits(other, game.prompt));
        const before = snapshot(game);
        expect(() => game.apply(illegal[game.stepCount % illegal.length])).toThrow('step');
        expect(snapshot(game)).toBe(before);
      }
    });
  });

  test('a clone plays on as the original does, and leaves it alone', () => {
    forRandomGames(id, ({ game, nextStep }) => {
      game.start();
      for (let step; (step = nextStep());) {
        const before = snapshot(game);
        const clone = game.clone();
        const events = JSON.stringify(clone.apply(step));
        expect(snapshot(game)).toBe(before);
        expect(JSON.stringify(game.apply(step))).toBe(events);
        expect(snapshot(clone)).toBe(snapshot(game));
      }
    });
  });

  test('replaying its record gives the same game', () => {
    forRandomGames(id, ({ game, record, nextStep }) => {
      const events = [...game.start()];
      for (let step; (step = nextStep());) {
        events.push(...game.apply(step));
        record.steps.push(formatStep(step));
      }
      const replayed = [];
      const again = replay(readRecord(JSON.stringify(record)), { event: (event) => replayed.push(event) });
      expect(snapshot(again)).toBe(snapshot(game));
      expect(JSON.stringify(replayed)).toBe(JSON.stringify(events));
    });
  });
});
