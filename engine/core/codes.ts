// This file lists the codes that the message catalogues turn into words. A code without a message fails to compile.

/** Each game adds its id and its own codes here, with `declare module`, so that the core need not import any game. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Games {}
export type GameId = keyof Games;

/**
 * An `offer` is a question that can be declined, and a `payment` is a reason in the ledger. The coach
 * uses the last four kinds.
 */
type Kind = 'fault' | 'waiting' | 'question' | 'offer' | 'ending' | 'payment' | 'fact' | 'reason' | 'habit' | 'rule';

/** This type is the union of the ids of the games that have codes of the given kind. */
export type GameWith<Of extends Kind> = { [Id in GameId]: Of extends keyof Games[Id] ? Id : never }[GameId];
/** This type is the union of every game's codes of the given kind. */
export type Code<Of extends Kind> = { [Id in GameId]: Games[Id] extends Record<Of, infer Own> ? Own : never }[GameId];

type FileFault =
  | 'noFile'
  | 'isFolder'
  | 'notFolder'
  | 'notPlainFile'
  | 'noAccess'
  | 'inUse'
  | 'diskFull'
  | 'fileFailed'
  | 'tooLarge'
  | 'notText'
  | 'isBackup'
  | 'emptyFile';

type RecordFault =
  | 'notJson'
  | 'notJsonAt'
  | 'tooIntricate'
  | 'notRecord'
  | 'fieldMissing'
  | 'recordVersion'
  | 'recordNewer'
  | 'unknownGame'
  | 'houseRules'
  | 'unknownHouseRule'
  | 'houseRuleRange'
  | 'houseRuleNeeds'
  | 'houseRuleSwitch'
  | 'seed'
  | 'recordPlayers'
  | 'recordSteps'
  | 'tooManySteps'
  | 'seats'
  | 'name'
  | 'step'
  | 'noSeed'
  | 'alteredSeed'
  | 'alteredDie';

type AppFault =
  | 'unexpected'
  | 'badCall'
  | 'stillPlaying'
  | 'unknownBot'
  | 'misplacedOption'
  | 'noProgram'
  | 'nameTaken'
  | 'nameAtTable'
  | 'nameInvisible'
  | 'seatedTwice'
  | 'noProfile'
  | 'noGame'
  | 'nothingToUndo'
  | 'gameDamaged'
  | 'gameAltered'
  | 'writeFailed'
  | 'dataInUse'
  | 'dataOpenElsewhere'
  | 'dataBehind'
  | 'dataMissing'
  | 'dataClosed'
  | 'dataDamaged'
  | 'interrupted'
  | 'backupDamaged'
  | 'databaseNewer'
  | 'savingInDataFolder'
  | 'challengeMistyped'
  | 'challengeNewer'
  | 'noDrill'
  | 'notPlayable';

export type FaultCode = FileFault | RecordFault | AppFault | Code<'fault'>;
