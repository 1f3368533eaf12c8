import { askBot, type Bot } from '../core/bot.ts';
import type { GameId } from '../core/codes.ts';
import type { TableGame } from '../core/game.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { isOver } from '../core/prompt.ts';
import { SeededRandom } from '../core/random.ts';
import { quote, Refusal } from '../core/refusal.ts';
import { formatStep } from '../core/step.ts';
import { runTurns } from '../core/turns.ts';
import { GAMES } from '../games/index.ts';
import { checkOtter, otterAt, readComputer } from './computers.ts';
import { createGame, newRecord, type GameRecord } from './record.ts';

/** The Otter's play and range depend on the table, which is by default one for two under the standard rules. */
export function findBot(game: GameId, name: string, houseRules?: HouseRules, seatCount = 2): Bot {
  const bots = GAMES[game].play?.bots ?? {};
  if (Object.hasOwn(bots, name)) return bots[name];
  const { strength } = readComputer(name);
  if (strength === undefined && name !== 'otter')
    throw new Refusal('unknownBot', { value: quote(name), game, known: botNames(game) });
  checkOtter({ game, houseRules, seatCount }, strength ?? NaN);
  return otterAt({ game, houseRules, seatCount }, strength ?? NaN);
}

export const botNames = (game: GameId): string[] => [...Object.keys(GAMES[game].play?.bots ?? {}), 'otter-RATING'];

interface BotGame {
  game: TableGame;
  record: GameRecord;
  winner: number | null;
}

/** An Entrant is the name of one of the game's bots, or a bot that a test or a benchmark supplies itself. */
export type Entrant = string | Bot;

/** A bot's name is looked up only when it must choose, so a game without choices takes any names. */
export function playBotGame(id: GameId, bots: Entrant[], seed: string, houseRules?: HouseRules): BotGame {
  const names = bots.map((bot) => (typeof bot === 'string' ? bot : 'unnamed'));
  const botOf = (bot: Entrant): Bot => (typeof bot === 'string' ? findBot(id, bot, houseRules, bots.length) : bot);
  const record = newRecord(id, names, seed, houseRules);
  const random = new SeededRandom(seed);
  const game = createGame(record);
  game.start();
  runTurns(game, {
    random,
    choose: (choice) => askBot(botOf(bots[choice.seat]), choice, game, random),
    take(step) {
      record.steps.push(formatStep(game.notation, step));
      game.apply(step);
    },
  });
  const { prompt } = game;
  return { game, record, winner: isOver(prompt) ? prompt.winner : null };
}

/** Plays game `index` of a series, and returns the winner's index in `bots`. The bots rotate seats each game. */
export function arenaGame(
  game: GameId,
  bots: Entrant[],
  seed: string,
  index: number,
  houseRules?: HouseRules,
): { record: GameRecord; victor: number | null } {
  const botAt = (seat: number): number => (seat + index) % bots.length;
  const seated = bots.map((_, seat) => bots[botAt(seat)]);
  const { record, winner } = playBotGame(game, seated, `${seed}#${index}`, houseRules);
  return { record, victor: winner === null ? null : botAt(winner) };
}

export function winRate(game: GameId, bots: Entrant[], seed: string, games: number, houseRules?: HouseRules): number {
  let wins = 0;
  for (let index = 0; index < games; index++) if (arenaGame(game, bots, seed, index, houseRules).victor === 0) wins++;
  return wins / games;
}

const Z_95 = 1.959964;

/** Returns Wilson's 95% interval for a rate of wins. Unlike the normal approximation, it stays valid near 0 and 1. */
export function winInterval(wins: number, games: number): [number, number] {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const spread = (Z_95 / (games + Z_95 ** 2)) * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
