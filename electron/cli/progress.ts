const BAR_WIDTH = 30;
const REDRAW_MS = 100;

/** Counts finished games on standard error, if that is a terminal. Work that is soon over shows nothing. */
export class Progress {
  readonly #total: number | undefined;
  #done = 0;
  #countedAt = performance.now();
  #line = '';
  #isShown = false;

  /** Without a total there is a count and no bar. */
  constructor(total?: number) {
    this.#total = total;
    // A closed pipe ends the process at once, which would leave the bar before the shell's prompt.
    process.once('exit', () => this.clear());
  }

  add(games: number): void {
    this.#done += games;
    if (!process.stderr.isTTY) return;
    const isDue = performance.now() - this.#countedAt >= REDRAW_MS;
    if (isDue) [this.#line, this.#countedAt] = [this.#describe(), performance.now()];
    if (this.#line === '' || (this.#isShown && !isDue)) return;
    // A line that wrapped could not be drawn over, so a narrow terminal gets only its end.
    process.stderr.write(`\r${this.#line.slice(1 - (process.stderr.columns || Infinity))}`);
    this.#isShown = true;
  }

  /** Call this before printing anything else. The next `add` draws the bar again. */
  clear(): void {
    if (!this.#isShown) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.#isShown = false;
  }

  #describe(): string {
    if (this.#total === undefined) return String(this.#done);
    const filled = Math.floor(BAR_WIDTH * Math.min(1, this.#done / this.#total));
    return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${this.#done}/${this.#total}`;
  }
}
