// This file builds the text for the log and for screen readers. Each game supplies the text of its own events.
import type { TableState } from '../../electron/contract/index.ts';
import { isChoice, isOver } from '../../electron/contract/values.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import { sentences, t, tIfAny } from '../app/i18n.ts';
import { shorten } from '../app/names.ts';
import { useSettings } from '../app/settings.ts';
import { isOverEvent, isSkip, isTakenBack, type Entry, type SkipSummary } from './game-log.ts';
import type { NameOf, Tally } from './game-ui.ts';
import { useStage } from './stage.ts';

/** Returns a player's name, shortened to fit a caption on the table. */
export const shortNameOf = (seat: number): Noun => shorten(useStage().nameOf(seat));

/** Summarises skipped play. Each player's results are included only if `nameOf` is given. */
export function formatSkip({ from, to, counts, isPlayOut }: SkipSummary, nameOf?: NameOf): string {
  const { ui } = useStage();
  const length = t('count.rounds', { count: Math.max(1, to.round - from.round) });
  const counted = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? t(`count.${what as Tally}`, { count }) : [],
  );
  const changes = (nameOf && ui?.format.changes?.(from, to, nameOf)) ?? [];
  const opening = isPlayOut
    ? t('log.playedOut', { name: shortNameOf(from.mover) })
    : t('log.skipped', { happened: [length, ...counted] });
  return sentences(opening, ...changes);
}

function formatWinner(winner: number | null): string {
  return winner === null ? t('result.draw') : t('result.wins', { name: useStage().nameOf(winner) });
}

export function formatEvent(event: GameEvent): string {
  const { ui, nameOf } = useStage();
  if (isTakenBack(event)) return t('takeBack.done', { name: nameOf(event.seat) });
  if (isSkip(event)) return formatSkip(event, nameOf);
  return isOverEvent(event) ? formatWinner(event.winner) : (ui?.format.event(event, nameOf) ?? '');
}

export function formatEntry({ isTurn, events }: Entry, nameOf: NameOf = useStage().nameOf): string {
  const { ui } = useStage();
  return (isTurn && ui?.format.turn?.(events, nameOf)) || sentences(...events.map(formatEvent));
}

function formatWait({ prompt, next, view }: TableState): string | undefined {
  if (isOver(prompt) || next === 'automatic') return undefined;
  const { ui, nameOf } = useStage();
  const name = nameOf(prompt.seat);
  if (next === 'choice' && isChoice(prompt)) return ui?.format.question?.(prompt, nameOf, view);
  if (next === 'face') return t('explore.askFace', { name });
  if (next === 'uncover') return t('status.pressT', { action: t('table.uncover', { name }) });
  return t('status.pressSpace', { action: tIfAny(`game.${view.game}.go`, { name }) });
}

/** Returns a hint when autoplay is stuck on a question that starts the turn, for want of a standing order. */
export function formatAutoplayNeed({ prompt, offeredOrders, orderHeld }: TableState): string | undefined {
  const isWaiting = isChoice(prompt) && prompt.opensTurn && offeredOrders.length > 0 && !orderHeld;
  return isWaiting && useSettings().values.autoplay ? t('order.neededForAutoplay') : undefined;
}

/** Returns what a screen reader says when the game waits for the player. */
export function formatPrompt(state: TableState): string | undefined {
  const question = formatWait(state);
  const note = state.orderHeld ? t('ask.orderHeld') : formatAutoplayNeed(state);
  return sentences(note, question) || undefined;
}
