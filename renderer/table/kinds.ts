// Each game has its own kinds of prompt and event. These tell apart the few that all games have.
import type { GameEvent, OverEvent } from '../../engine/core/events.ts';
import type { Choice, Finish, Prompt } from '../../engine/core/prompt.ts';
import type { SkipSummary } from './skip-summary.ts';

export const isOver = (prompt: Prompt): prompt is Finish => prompt.kind === 'over';
export const isChoice = (prompt: Prompt): prompt is Choice => 'question' in prompt;

export const isOverEvent = (event: GameEvent): event is OverEvent => event.type === 'over';
export const isSkip = (event: GameEvent): event is SkipSummary => event.type === 'skipped';
export const hasSeat = (event: GameEvent): event is GameEvent & { seat: number } => 'seat' in event;
