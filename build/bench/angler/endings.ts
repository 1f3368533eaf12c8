// These functions solve the last rounds by playing the real game in every way, with none of the coach's solver.
import { isOver } from '../../../engine/core/prompt.ts';
import type { AnglerGame } from '../../../engine/games/angler/game.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { Said } from '../reasons.ts';

export function after(game: AnglerGame, card: Rank): AnglerGame {
  const copy = game.clone() as AnglerGame;
  copy.apply({ kind: 'play', card });
  return copy;
}

/** Says whether the seat can end at least this far ahead, whatever the other plays. With no `lead`, it must just win. */
function forces(game: AnglerGame, seat: number, lead?: number): boolean {
  const { prompt, hands, mover } = game;
  if (isOver(prompt))
    return lead === undefined ? prompt.winner === seat : game.scores()[seat] - game.scores()[1 - seat] >= lead;
  return [...new Set(hands[mover])][mover === seat ? 'some' : 'every']((card) => forces(after(game, card), seat, lead));
}

/** Lists the game with the unseen cards laid in every way. It suits a stock of two cards at most. */
function everyDeal(game: AnglerGame): AnglerGame[] {
  const lay = (stock: Rank[], rest: Rank[]): AnglerGame[] => {
    if (stock.length < game.stock.length)
      return [...new Set(rest)].flatMap((card) => lay([...stock, card], rest.toSpliced(rest.indexOf(card), 1)));
    const copy = game.clone() as AnglerGame;
    [copy.stock, copy.hands[1 - game.mover]] = [stock, rest];
    return [copy];
  };
  return lay([], [...game.stock, ...game.hands[1 - game.mover]]);
}

export function sureDraws(game: AnglerGame, card: Rank): Rank[] {
  const lost = everyDeal(game).filter((deal) => !forces(after(deal, card), game.mover));
  return [...game.stock, ...game.hands[1 - game.mover]].filter((drawn) =>
    lost.every(({ stock }) => stock[0] !== drawn),
  );
}

function scoresAfter(start: AnglerGame, line: Rank[]): string | undefined {
  let game = start;
  for (const card of line) {
    if (!game.hands[game.mover].includes(card)) return undefined;
    game = after(game, card);
  }
  return isOver(game.prompt) ? `${game.scores()[start.mover]} ${game.scores()[1 - start.mover]}` : undefined;
}

/** The line must be legal and end as said, and with its draw no defence may do better than it. */
export function isWinningLine(game: AnglerGame, card: Rank, said: Said): boolean {
  const line = said.lineCards as unknown as Rank[];
  const deals = everyDeal(game).filter(({ stock }) => (stock[0] ?? '') === String(said.drawnCard));
  return (
    line[0] === card &&
    deals.some((deal) => scoresAfter(deal, line) === `${said.score} ${said.theirScore}`) &&
    [undefined, said.score - said.theirScore].every((lead) =>
      deals.every((deal) => forces(after(deal, card), game.mover, lead)),
    )
  );
}

/** The card must win with every draw, by as much as its line shows, and the other card must be able to lose. */
export function isForcedWin(game: AnglerGame, card: Rank, other: Rank, said: Said): boolean {
  const always = (first: Rank, lead?: number): boolean =>
    everyDeal(game).every((deal) => forces(after(deal, first), game.mover, lead));
  return (
    isWinningLine(game, card, said) &&
    always(card) &&
    always(card, said.score - said.theirScore) &&
    !always(other) &&
    !always(other, said.otherScore - said.otherTheirScore + 1)
  );
}
