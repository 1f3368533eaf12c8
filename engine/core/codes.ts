// These codes are what the engine says in place of text. The catalogues turn them into words.
import type { KeyPart } from './messages.ts';

/** Each game adds its id and its own codes here, with `declare module`, so that the core need not import any game. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Games {}
export type GameId = keyof Games;

/** An `offer` is a question that can be declined, and a `payment` is a reason in the ledger. */
type Kind = 'question' | 'offer' | 'ending' | 'payment';

export type GameWith<Of extends Kind> = { [Id in GameId]: Of extends keyof Games[Id] ? Id : never }[GameId];
export type Code<Of extends Kind> = { [Id in GameId]: Games[Id] extends Record<Of, infer Own> ? Own : never }[GameId];

/** A refused step is worded by what the game was waiting for. Every other fault has a message of its own. */
export type FaultCode = Exclude<KeyPart<'fault.'>, 'inFile'> | 'step';
