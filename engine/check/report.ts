import type { Draw } from '../core/random.ts';
import { linesOf, type Line } from './lines.ts';
import { formatCount, Remarks, type Counted, type Level, type Remark } from './remarks.ts';

export interface Followed {
  remarks: Remark[];
  /** `began` is true if any of the output was recognised as belonging to this game. */
  began: boolean;
  // `stopped` means that the check gave up, and a remark says why. `endless` means that our rules give the game no end.
  // `awaited` describes the line that was due when the output ran out.
  end: 'over' | 'stopped' | 'endless' | { awaited: string };
  reached?: ReadonlySet<string>;
  /** `dice` holds the program's first dice, as far as each one's face is known. */
  dice?: readonly number[];
}

/** Earlier games teach the check what to aim for, and perhaps which dice will come. */
export interface Experience {
  unreached: readonly string[];
  /** `dice` is set if the program has been seen to throw the same dice in every game. */
  dice?: readonly number[];
}

/** A Driver runs a student's classes when no command is given. Its source goes before the answers on standard input. */
export interface Driver {
  command: readonly string[];
  source: string;
}

export const USUAL_GAMES = 10;

export interface ProgramCheck {
  /** The corners are the names of the rare situations that the answers try to bring about. */
  corners: readonly string[];
  /** Returns the lines to feed to the program in one game. Games are numbered from 1. */
  answers(game: number, draw: Draw, experience?: Experience): string[];
  /** Compares the output with the rules. Each call of `output` reads the output again from its start. */
  follow(output: () => Iterable<Line>, answers: readonly string[], errors?: string): Followed;
  /** `needsLuck` is true if chance decides which corners a game reaches, so that more games may reach more. */
  needsLuck?: boolean;
  driver?: Driver;
}

export type Ending =
  | { kind: 'exit' }
  | { kind: 'crash'; status: number | null; signal: string | null; errors: string }
  | { kind: 'timeout'; seconds: number }
  | { kind: 'flood'; megabytes: number; onStandardError: boolean };

export interface Run {
  output: string[];
  ending: Ending;
}

export type GameRemark = Counted<Remark & { game: number }>;

const AFTER_THE_END = 'after its last line';

function formatEnding(ending: Exclude<Ending, { kind: 'exit' }>, when: string): string {
  switch (ending.kind) {
    case 'crash': {
      const cause = ending.signal ? `signal ${ending.signal}` : `exit status ${ending.status}`;
      const errors = ending.errors ? ` Its standard error ends:\n${ending.errors}` : '';
      // A status alone may be deliberate, so it is called a crash only with an error in the middle of a game.
      const verb = ending.signal || (ending.errors && when !== AFTER_THE_END) ? 'crashed' : 'ended';
      return `The program ${verb} ${when}, with ${cause}.${errors}`;
    }
    case 'timeout': {
      const limit = formatCount(ending.seconds, 'second');
      return `The program hangs ${when}. It was ended at the time limit of ${limit}. Any output that it held back is lost.`;
    }
    case 'flood': {
      const stream = ending.onStandardError ? 'standard error' : 'output';
      return `The program floods its ${stream}: it was ended at the limit of ${ending.megabytes} MB. Look for a loop that never ends.`;
    }
  }
}

function countLines(output: readonly string[]): number {
  let count = output.at(-1)?.endsWith('\n') === false ? 1 : 0;
  for (const chunk of output) for (let at = -1; (at = chunk.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

function remarkOnEnding({ output, ending }: Run, { end, remarks }: Followed): Remark | undefined {
  const awaited = typeof end === 'object' ? end.awaited : undefined;
  if (end === 'endless' && ending.kind !== 'crash') return undefined;
  if (ending.kind === 'exit' && !awaited) return undefined;

  const lines = countLines(output);
  // A program that has left the rules may well run out of cards or answers, which is no second fault.
  if (end === 'stopped' && remarks.some(({ level, topic }) => level === 'rules' && topic !== 'lost')) {
    const message = 'After breaking a rule, the program went on until it was ended, so no more games were played.';
    return ending.kind === 'crash' ? undefined : { level: 'note', topic: 'ended', line: Math.max(lines, 1), message };
  }
  const place = lines === 0 ? 'before it printed anything' : 'after this line';
  const due = awaited && lines > 0 ? `, where ${awaited} was due` : '';
  const message =
    ending.kind === 'exit'
      ? `The program ended ${place}, but the game is not over. Expected ${awaited}.`
      : formatEnding(ending, end === 'over' ? AFTER_THE_END : place + due);
  // A crash after the game has ended is only a note, because the assignment prescribes no exit status.
  const level = ending.kind === 'crash' && end === 'over' ? 'note' : 'rules';
  return { level, topic: ending.kind, line: Math.max(lines, 1), message };
}

/** Leaves out the unfinished last line of a program that was killed, because the cut is not the program's fault. */
function* judgedLines({ output, ending }: Run): Generator<Line> {
  const wasKilled = ending.kind === 'crash' ? ending.signal !== null : ending.kind !== 'exit';
  for (const line of linesOf(output)) if (line.ended || !wasKilled) yield line;
}

/** Two games do not start with this many equal dice by chance. */
const SAME_DICE = 12;

export class CheckReport {
  games = 0;
  /** `began` is true once any run has printed something that was recognised as the game. */
  began = false;
  /** `finished` is true once any game has been followed to its end. */
  finished = false;
  readonly #check: ProgramCheck;
  readonly #remarks = new Remarks<Remark & { game: number }>();
  readonly #reached = new Set<string>();
  #longestDice: readonly number[] = [];
  #hasFixedDice = false;

  constructor(check: ProgramCheck) {
    this.#check = check;
  }

  addGame(run: Run, answers: readonly string[]): void {
    const errors = run.ending.kind === 'crash' ? run.ending.errors : '';
    const followed = this.#check.follow(() => judgedLines(run), answers, errors);
    const { remarks, began, end, reached = [], dice = [] } = followed;
    const game = ++this.games;
    this.began ||= began;
    this.finished ||= end === 'over';
    this.#learnDice(dice);
    for (const corner of reached) this.#reached.add(corner);

    const all = [...remarks, remarkOnEnding(run, followed) ?? []].flat();
    if (run.output.some((chunk) => chunk.includes('\r\n')))
      all.push({ level: 'note', topic: 'CRLF', line: 1, message: 'Lines end with CRLF, which counts as LF.' });
    for (const remark of all.toSorted((a, b) => a.line - b.line)) this.#remarks.add({ ...remark, game });
  }

  // A wrong figure is a `text` finding in a game that does not prove the rule wrong. If another game gives a `rules`
  // finding on the same topic, only that finding is listed.
  get findings(): GameRemark[] {
    const broken = this.#at('rules').map(({ topic }) => topic);
    const findings = new Remarks<GameRemark>();
    for (const { causes = [], ...remark } of this.#at('rules', 'text')) {
      const isExplained = causes.some((cause) => cause !== remark.topic && broken.includes(cause));
      if (!isExplained && (remark.level === 'rules' || !broken.includes(remark.topic))) findings.add(remark);
    }
    return findings.list();
  }

  get notes(): GameRemark[] {
    return this.#at('note');
  }

  get rules(): boolean {
    return this.#at('rules').length === 0;
  }

  get text(): boolean {
    return this.began && this.findings.every(({ level }) => level !== 'text');
  }

  get unreached(): string[] {
    return this.#check.corners.filter((corner) => !this.#reached.has(corner));
  }

  get experience(): Experience {
    return { unreached: this.unreached, dice: this.#hasFixedDice ? this.#longestDice : undefined };
  }

  #learnDice(dice: readonly number[]): void {
    const [shorter, longer] = [dice, this.#longestDice].toSorted((a, b) => a.length - b.length);
    if (shorter.length >= SAME_DICE) this.#hasFixedDice = shorter.every((face, index) => face === longer[index]);
    this.#longestDice = longer;
  }

  #at(...levels: Level[]): GameRemark[] {
    return this.#remarks.list().filter(({ level }) => levels.includes(level));
  }
}
