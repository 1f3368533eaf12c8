// These types tie a code to its message, so that a wrong key or a missing parameter fails to compile.

/** Maps each message's key to its parameters. `npm run types` fills it in from the English catalogue. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface MessageParameters {}

export type MessageKey = keyof MessageParameters;

/** Gives whatever can stand in a key between these two parts. */
export type KeyPart<
  Before extends string,
  After extends string = '',
  Key = MessageKey,
> = Key extends `${Before}${infer Part}${After}` ? Part : never;

/** A key that may be one of several needs the parameters of them all. */
export type ParamsOf<Key extends MessageKey> = (
  Key extends unknown ? (params: MessageParameters[Key]) => void : never
) extends (params: infer All) => void
  ? All
  : never;

export type OptionalIfEmpty<Needed, Extra = unknown> = object extends Needed
  ? [params?: object & Extra]
  : [params: Needed & Extra];

/** The argument that follows a key. It can be left out if the message has no parameters. */
export type ParamsArgument<Key extends MessageKey, Extra = unknown> = OptionalIfEmpty<ParamsOf<Key>, Extra>;

/** Gives the keys of the messages that need no parameters but these. */
export type KeysWith<Given> = keyof { [Key in MessageKey as Given extends MessageParameters[Key] ? Key : never]: Key };
