// Every reason for a refusal. Each catalogue must have a message for all of them, or it fails to compile.
import type { GameFault } from '../games.ts';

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
  | 'emptyFile';

type RecordFault =
  | 'notJson'
  | 'notJsonAt'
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
  | 'nameTaken'
  | 'nameAtTable'
  | 'nameInvisible'
  | 'seatedTwice'
  | 'noProfile'
  | 'noGame'
  | 'nothingToUndo'
  | 'gameDamaged'
  | 'writeFailed'
  | 'dataInUse'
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

export type FaultCode = FileFault | RecordFault | AppFault | GameFault;
