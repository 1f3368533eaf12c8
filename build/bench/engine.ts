import type { GameId } from '../../engine/core/codes.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { interleaved, milliseconds, report } from './measure.ts';

/** Names the Heron's bot for every seat. A game without choices has no bots, and never looks the name up. */
export function ordinaryPlayers(id: GameId, seats = 2): string[] {
  return Array<string>(seats).fill(GAMES[id].play?.characters({}).heron ?? 'nobody');
}

export async function benchEngine(): Promise<void> {
  for (const id of GAME_IDS) {
    const stepsPerSecond = (): number => {
      let steps = 0;
      const time = milliseconds(() => {
        for (let game = 0; game < 500; game++) steps += playBotGame(id, ordinaryPlayers(id), `${game}`).game.stepCount;
      });
      return (1000 * steps) / time;
    };
    report(`${id}, with events, real dice and a record`, (await interleaved(7, [stepsPerSecond]))[0], 'steps a second');
  }
}
