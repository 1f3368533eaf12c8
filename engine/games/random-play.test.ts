// These tests play every registered game at random, under every house rule, and check what must hold after each step.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { askBot } from '../core/bot.ts';
import { seatCountsOf } from '../core/definition.ts';
import { isMoney } from '../core/events.ts';
import { readHouseRules } from '../core/house-rules.ts';
import { isChoice, isOver } from '../core/prompt.ts';
import { SeededRandom } from '../core/random.ts';
import { formatStep, parseStep } from '../core/step.ts';
import { variantOf } from '../core/variants.ts';
import { readRecord } from '../records/read-record.ts';
import { createGame, newRecord, replay } from '../records/record.ts';
import { faultOf, sized } from '../testing.ts';
import { GAME_IDS, GAMES } from './index.ts';
import { judgeSteps } from './testing.ts';

const LONGEST_GAME = 1000;
const snapshot = (game) => JSON.stringify([game.view('all'), game.prompt, game.stepCount, game.diceThrown]);

function anyRules({ houseRules }) {
  const values = Object.entries(houseRules).map(([name, rule]) => [
    name,
    fc.constantFrom(undefined, ...(rule.presets ?? [true])),
  ]);
  const isWhole = (rules) =>
    Object.entries(houseRules).every(([name, { needs }]) => !needs || !rules[name] || rules[needs]);
  return fc
    .record(Object.fromEntries(values))
    .filter(isWhole)
    .map((rules) => readHouseRules(houseRules, rules));
}

/** Calls `check` with a started game, its record so far, and the steps that random players go on to take. */
function forRandomGames(id, check) {
  const definition = GAMES[id];
  // The variant is what most people play, so it is tried at every size of table and not left to chance.
  const variant = variantOf(definition);
  const variantTables = variant
    ? seatCountsOf(definition, variant.rules).map((count) => ['variant', count, variant.rules])
    : [];
  return fc.assert(
    fc.property(fc.uuid(), fc.constantFrom(...definition.seatCounts), anyRules(definition), (seed, count, rules) => {
      const names = Array.from({ length: count }, (_, seat) => `p${seat}`);
      const record = newRecord(id, names, seed, rules);
      const random = new SeededRandom(seed);
      const draw = random.draws('seating');
      const game = createGame(record);
      function* steps() {
        for (let { prompt } = game; !isOver(prompt) && game.stepCount < LONGEST_GAME; { prompt } = game) {
          const quit = { kind: 'quit', seat: draw(count) };
          if (draw(400) === 0 && game.accepts(quit)) yield quit;
          else
            yield isChoice(prompt)
              ? askBot(definition.play.bots.random, prompt, game, random)
              : game.forcedStep(random);
        }
      }
      check({ game, opening: game.start(), record, random, steps: steps() });
    }),
    { seed: 3180, numRuns: 15 + variantTables.length, examples: variantTables },
  );
}

describe.each(GAME_IDS)('%s', (id) => {
  test('every step that the rules allow is taken, and any other is refused and changes nothing', async () => {
    const parse = (text) => parseStep(GAMES[id].notation, text);
    const check = (game) => {
      const judged = judgeSteps(game.prompt, game.view('all'));
      // Steps of other games fail to parse, so they never reach `accepts` and are left out here.
      const [legal, illegal] = [judged.legal, judged.illegal.filter(parse)];
      expect([...legal, ...illegal].filter((text) => game.accepts(parse(text)))).toEqual(legal);

      const inTurn = (texts) => (texts.length > 0 ? [texts[game.stepCount % texts.length]] : []);
      const before = snapshot(game);
      for (const text of sized(inTurn(illegal), illegal))
        expect(faultOf(() => game.apply(parse(text))).code, text).toBe('step');
      for (const text of sized(inTurn(legal), legal)) {
        const clone = game.clone();
        clone.apply(parse(text));
        expect(clone.stepCount, text).toBe(game.stepCount + 1);
      }
      expect(snapshot(game)).toBe(before);
    };
    await forRandomGames(id, ({ game, steps }) => {
      for (const step of steps) {
        check(game);
        game.apply(step);
      }
      check(game);
    });
  });

  test('a clone plays on as the original does, and leaves it alone', async () => {
    await forRandomGames(id, ({ game, steps }) => {
      for (const step of steps) {
        const before = snapshot(game);
        const clone = game.clone();
        const events = JSON.stringify(clone.apply(step));
        expect(snapshot(game)).toBe(before);
        expect(JSON.stringify(game.apply(step))).toBe(events);
        expect(snapshot(clone)).toBe(snapshot(game));
      }
    });
  });

  test('replaying its record gives the same game', async () => {
    await forRandomGames(id, ({ game, opening, record, steps }) => {
      const events = [...opening];
      for (const step of steps) {
        events.push(...game.apply(step));
        record.steps.push(formatStep(game.notation, step));
      }
      const replayed = [];
      const again = replay(readRecord(JSON.stringify(record)), { event: (event) => replayed.push(event) });
      expect(snapshot(again)).toBe(snapshot(game));
      expect(JSON.stringify(replayed)).toBe(JSON.stringify(events));
    });
  });

  test('nobody who is out is waited for, and the result ranks every seat with the winner first', async () => {
    await forRandomGames(id, ({ game, record, steps }) => {
      for (const step of steps) {
        expect(game.out).not.toContain(game.prompt.seat);
        game.apply(step);
      }
      if (!isOver(game.prompt)) return;
      const { winner, ranking } = game.prompt;
      expect(ranking.toSorted((a, b) => a - b)).toEqual([...record.players.keys()]);
      expect([null, ranking[0]]).toContain(winner);
    });
  });

  test('a balance that the ledger knows changes only as the ledger says', async () => {
    await forRandomGames(id, ({ game, opening, steps }) => {
      const balances = [];
      const book = (event) => {
        if (isMoney(event))
          expect((balances[event.seat] = (balances[event.seat] ?? 0) + event.amount)).toBe(event.balance);
      };
      opening.forEach(book);
      for (const step of steps) {
        game.apply(step, book);
        expect(
          game.scores().every((score, seat) => Number.isInteger(score) && score === (balances[seat] ?? score)),
        ).toBe(true);
      }
    });
  });

  test.runIf(GAMES[id].play)(
    'every bot and every standing order sends only legal steps that it can pay for',
    async () => {
      const { bots, orders } = GAMES[id].play;
      await forRandomGames(id, ({ game, random, steps }) => {
        for (const step of steps) {
          const { prompt } = game;
          if (isChoice(prompt)) {
            const ordered = orders
              ?.offeredAt(prompt)
              .flatMap((order) => orders.stepFor(orders.schema.parse(order), prompt, game) ?? []);
            // The expert thinks for milliseconds, so the quick run asks it at only some of the steps.
            const asked = Object.keys(bots).filter((name) => name !== 'expert' || game.stepCount % sized(5, 1) === 0);
            const chosen = [...asked.map((name) => askBot(bots[name], prompt, game, random)), ...(ordered ?? [])];
            expect(chosen.filter((each) => !game.accepts(each) || (each.yes && !prompt.affordable))).toEqual([]);
          }
          game.apply(step);
        }
      });
    },
  );

  test.skipIf(GAMES[id].hasSecrets)('every viewer sees the same', async () => {
    await forRandomGames(id, ({ game, steps }) => {
      for (const step of steps) game.apply(step);
      expect([game.view(0), game.view('all')]).toEqual([game.view('onlooker'), game.view('onlooker')]);
    });
  });
});
