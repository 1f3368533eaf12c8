// The expert searches a quicker form of the game. These tests compare its results with the real game's.
import { expect, test } from 'vitest';
import { chancesToWin, mean } from '../../../coach/chances.ts';
import { SeededRandom } from '../../../core/random.ts';
import { answer } from '../../board/answers.ts';
import { after, afterEachFace } from '../../board/testing.ts';
import { StaticLandGame } from '../static/game.ts';
import { QUICK, randomTables } from '../testing.ts';
import { drain, NET_COST, SWING } from './economy.ts';
import { knownChance } from './endgame.ts';
import { evaluatorFor, setTable } from './evaluator.ts';
import { describePosition, FEATURE_COUNT } from './features.ts';
import { overThrows } from './forecasts.ts';
import { explain } from './reasons.ts';

function staticCopy(game) {
  const copy = new StaticLandGame(game.lastRound, game.landCounts);
  setTable(copy, game.prompt.question, game.view());
  return copy;
}

/** Returns a copy of the real game for each way that one die, or two dice, can fall. */
function throws(game, twoDice) {
  const oneDie = afterEachFace(after(game, answer(game.prompt, twoDice)));
  return twoDice ? oneDie.flatMap(afterEachFace) : oneDie;
}

test.each([[undefined], [QUICK]])('under %j, an answer is weighed as the real game plays it out', (rules) => {
  const evaluator = evaluatorFor(rules?.rounds, rules?.landCounts);
  const tables = randomTables(40, rules, (game, draw) => {
    game.round = [1 + draw(48), 49, 50][draw(3)];
    const usual = 5000 + draw(50_000);
    for (const player of game.players) player.money = draw(6) === 0 ? 1 + draw(2500) : usual + draw(3000);
  });
  for (const game of [...tables, ...tables.flatMap((each) => throws(each, false))]) {
    const { prompt } = game;
    if (prompt.kind === 'over' || (prompt.opensTurn && !tables.includes(game))) continue;
    const steps = evaluator.candidates(prompt);
    const real = steps.map((step) => chancesToWin(evaluator, after(game, step)));
    expect(evaluator.weigh(prompt, game.view(), steps)).toEqual(
      real.map((chances) => chances.map((chance) => expect.closeTo(chance, 10))),
    );
  }
});

/** Says whether a seat that declines every offer wins the real game, whatever the dice and the opponent do. */
function cannotLose(game, seat, seen = new Set()) {
  const { prompt } = game;
  if (prompt.kind === 'over') return prompt.winner === seat;
  if (prompt.opensTurn) {
    const { scores, positions, jail, round, mover } = game.view();
    const key = String([scores, positions, jail, round, mover, game.worth()]);
    if (seen.has(key)) return true;
    seen.add(key);
  }
  const answers = prompt.seat !== seat && prompt.affordable ? [false, true] : [false];
  const next = prompt.kind === 'roll' ? afterEachFace(game) : answers.map((yes) => after(game, answer(prompt, yes)));
  return next.every((each) => cannotLose(each, seat, seen));
}

test.each([
  [
    'an empty purse',
    undefined,
    (game, draw) => game.players.forEach((player) => (player.money = [1, 200, 201, 400, 401, 600][draw(6)])),
  ],
  [
    'a lead in the last round',
    QUICK,
    (game, draw) => {
      game.round = 50;
      const [first, second] = game.worth();
      game.players[0].money += second - first + (draw(2) ? 1 : -1) * (2500 + draw(5000)) * (2 - game.mover);
    },
  ],
])('a result that is called certain for %s is so in the real game', (_, rules, arrange) => {
  const known = randomTables(300, rules, arrange)
    .map((game) => ({ game, chance: knownChance(staticCopy(game)) }))
    .filter(({ chance }) => chance !== undefined);
  expect(known.length).toBeGreaterThan(30);
  for (const { game, chance } of known) expect(cannotLose(game, chance === 1 ? game.mover : 1 - game.mover)).toBe(true);
});

test('the figures of a throw are the means over the real game’s throws', () => {
  // With nothing to build, a square is worth only the money it moves. The opponent's next turn costs them $200.
  const tables = randomTables(20, QUICK, (game, draw) => {
    game.players[1 - game.mover].numRoundsInJail = 0;
    for (const slot of game.slots) if (slot.release) Object.assign(slot, { owner: game.players[draw(2)], level: 3 });
  });
  for (const game of tables) {
    const { mover } = game;
    const leadIn = (each) => each.scores()[mover] - each.scores()[1 - mover] - 200 * Number(each.mover !== mover);
    const [oneDie, twoDice] = [throws(game, false), throws(game, true)];
    const jailed = [oneDie, twoDice].map((all) => mean(all.map(({ prompt }) => Number(prompt.question === 'bail'))));
    expect(overThrows(game.view(), ({ kind }) => Number(kind === 'jail'))).toEqual(
      jailed.map((each) => expect.closeTo(each, 10)),
    );

    const features = new Float64Array(FEATURE_COUNT);
    describePosition(staticCopy(game), features);
    // The features of the mover's throws start at index 15. Feature 10 scales them back into dollars.
    const [byOne, byTwo, , , , jail] = features.slice(15).map((feature) => (feature * 250) / Math.abs(features[10]));
    expect(byOne).toBeCloseTo(mean(oneDie.map(leadIn)) - leadIn(game), 6);
    expect(byTwo - 525).toBeCloseTo(mean(twoDice.map(leadIn)) - leadIn(game), 6);
    expect(jail).toBeCloseTo(1000 * jailed[0], 6);
  }
});

test('a risk of ruin that a reason quotes is that of the real game', () => {
  const tables = randomTables(
    60,
    undefined,
    (game, draw) => (game.players[game.mover].money = [1000, 1025, 1500, 3000][draw(4)]),
  );
  const quoted = tables.flatMap((game) =>
    [false, true].flatMap((twoDice) => {
      const { code, params } = explain(game.prompt, game.view(), twoDice) ?? {};
      return code === (twoDice ? 'twoAvoidRuin' : 'oneAvoidsRuin') ? [{ game, twoDice, params }] : [];
    }),
  );
  expect(quoted.length).toBeGreaterThan(10);
  for (const { game, twoDice, params } of quoted) {
    const ruined = (each) => Number(each.prompt.kind === 'over' && each.prompt.winner !== game.mover);
    const [chance, other] = [twoDice, !twoDice].map((yes) => Math.round(100 * mean(throws(game, yes).map(ruined))));
    expect(params).toMatchObject({ chance, other });
  }
});

test('the net cost and the toll of each level are those of the real game', () => {
  const [game] = randomTables(1, QUICK, (table) => {
    for (const slot of table.slots) slot.release?.();
  });
  const [owner, visitor] = game.players;
  const plot = game.slots[1];
  const leadChange = (act) => {
    const lead = () => game.worth()[0] - game.worth()[1];
    const before = lead();
    act();
    return lead() - before;
  };
  NET_COST.forEach((cost, level) => {
    expect(leadChange(() => plot.settle(owner, true))).toBe(-cost);
    expect(leadChange(() => plot.stepOn(visitor))).toBe(SWING[level]);
  });
});

test('a purse drains as fast as it does in the real game', () => {
  const rounds = 20_000;
  const [game] = randomTables(1, undefined, ({ slots, players }) => {
    for (const player of players) player.money = 10 ** 8;
    slots.forEach(
      (slot, square) => slot.release && Object.assign(slot, { owner: players[Number(square > 4)], level: 1 }),
    );
  });
  const draw = new SeededRandom('drain').draws('dice');
  for (let { prompt } = game; game.round <= rounds; { prompt } = game)
    game.apply(prompt.kind === 'roll' ? { kind: 'roll', face: 1 + draw(6) } : answer(prompt, false));
  expect((10 ** 8 - game.scores()[0]) / rounds / drain([0, 4, 0, 0], [0, 28, 0, 0])).toBeCloseTo(1, 1.4);
});
