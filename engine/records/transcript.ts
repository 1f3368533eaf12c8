import type { GameEventListener } from '../core/events.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice } from '../core/prompt.ts';
import { parseStep } from '../core/step.ts';
import { createGame, type GameRecord } from './record.ts';

/** Returns the text that a game prints while `act` advances it, followed by any question that the game then asks. */
export function narrate(
  game: TableGame,
  act: (listener: GameEventListener) => unknown,
  isAtKeyboard?: (seat: number) => boolean,
): string {
  const lines: string[] = [];
  act((event) => lines.push(...game.tell(event)));
  const { prompt } = game;
  if (isChoice(prompt) && game.ask)
    lines.push(game.ask(prompt, isAtKeyboard?.(prompt.seat) ? prompt.seat : 'onlooker'));
  return lines.map((line) => `${line}\n`).join('');
}

/** Yields a record's text output one step at a time, since the text of a long game runs to many megabytes. */
export function* transcript(record: GameRecord): Generator<string> {
  const game = createGame(record);
  yield narrate(game, (listener) => game.start(listener));
  for (const text of record.steps) {
    const step = parseStep(game.notation, text);
    if (!step) throw game.refuse(text);
    yield narrate(game, (listener) => game.apply(step, listener));
  }
}
