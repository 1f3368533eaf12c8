import { playBotGame } from './bot-game.ts';
import type { Bot } from './bot.ts';
import type { GameId } from './definition.ts';
import { GAMES } from './games.ts';
import type { GameRecord } from './record.ts';
import { quote, Refusal } from './refusal.ts';

export function findBot(game: GameId, name: string): Bot {
  const { bots } = GAMES[game];
  if (Object.hasOwn(bots, name)) return bots[name];
  throw new Refusal('unknownBot', { value: quote(name), game, known: Object.keys(bots).join(', ') });
}

/** Game number `index` of a match, and which of the two names won it. The first name starts the even games. */
export function arenaGame(
  game: GameId,
  names: string[],
  seed: string,
  index: number,
): { record: GameRecord; victor: number | null } {
  const seated = index % 2 === 0 ? names : names.toReversed();
  const { record, winner } = playBotGame(
    game,
    seated,
    seated.map((name) => findBot(game, name)),
    `${seed}#${index}`,
  );
  return { record, victor: winner === null ? null : (winner + index) % 2 };
}

const Z_95 = 1.959964;

/** Wilson's 95% interval, which unlike the usual one holds near 0 and 1. */
export function winInterval(wins: number, games: number): [number, number] {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const spread = (Z_95 / (games + Z_95 ** 2)) * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}
