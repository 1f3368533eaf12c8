// The table in plain words. Each game formats its own events.
import type { TableState } from '../../electron/contract/index.ts';
import { isChoice, isOver } from '../../electron/contract/values.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import { list, t, tIfAny } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { isOverEvent, isSkip, type Entry, type SkipSummary } from './game-log.ts';
import type { NameOf, Tally } from './game-ui.ts';
import { useStage } from './stage.ts';

const CAPTION_NAME_LENGTH = 12;
const characters = new Intl.Segmenter();

/** A name for a caption on the table, where a long one gives way to the figures. The log has it whole. */
export function shortNameOf(seat: number): string {
  const name = useStage().nameOf(seat);
  const starts = Array.from(characters.segment(name), ({ index }) => index);
  return starts.length > CAPTION_NAME_LENGTH ? `${name.slice(0, starts[CAPTION_NAME_LENGTH - 1]).trimEnd()}…` : name;
}

/** Without `nameOf`, it leaves out how each seat fared. */
export function formatSkip({ from, to, counts }: SkipSummary, nameOf?: NameOf): string {
  const { ui } = useStage();
  const length = t('count.rounds', Math.max(1, to.round - from.round));
  const counted = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? t(`count.${what as Tally}`, count) : [],
  );
  const changes = (nameOf && ui?.format.changes?.(from, to, nameOf)) ?? [];
  return t(changes.length === 0 ? 'log.skipped' : 'log.skippedWithChanges', {
    happened: list([length, ...counted]),
    changes: list(changes),
  });
}

export function formatWinner(winner: number | null): string {
  return winner === null ? t('result.draw') : t('result.wins', { name: useStage().nameOf(winner) });
}

export function formatEvent(event: GameEvent): string {
  const { ui, nameOf } = useStage();
  if (isSkip(event)) return formatSkip(event, nameOf);
  return isOverEvent(event) ? formatWinner(event.winner) : (ui?.format.event(event, nameOf) ?? '');
}

export function formatEntry({ isTurn, events }: Entry, nameOf: NameOf = useStage().nameOf): string {
  const { ui } = useStage();
  return (isTurn && ui?.format.turn?.(events, nameOf)) || events.map(formatEvent).join(' ').trim();
}

function formatWait({ prompt, next, view }: TableState): string | undefined {
  if (isOver(prompt) || next === 'automatic') return undefined;
  const { ui, nameOf } = useStage();
  const name = nameOf(prompt.seat);
  if (next === 'choice' && isChoice(prompt)) return ui?.format.question?.(prompt, nameOf, view);
  if (next === 'uncover') return t('status.pressT', { action: t('table.uncover', { name }) });
  return t('status.pressSpace', { action: tIfAny(`game.${view.game}.go`, { name }) });
}

/** Where the throw is itself a question, autoplay cannot throw until a standing order answers it. */
export function formatAutoplayNeed({ prompt, offeredOrders, orderHeld }: TableState): string | undefined {
  const isWaiting = isChoice(prompt) && prompt.opensTurn && offeredOrders.length > 0 && !orderHeld;
  return isWaiting && useSettings().values.autoplay ? t('order.neededForAutoplay') : undefined;
}

/** What a screen reader says when the table waits for the player. */
export function formatPrompt(state: TableState): string | undefined {
  const question = formatWait(state);
  const note = state.orderHeld ? t('ask.orderHeld') : formatAutoplayNeed(state);
  return note ? `${note} ${question}` : question;
}
