/** Named values that a caller can mask for the length of a call, as Perl's `local` does. */
export class DynamicScope<Values extends object> {
  #values: Values;

  constructor(defaults: Values) {
    this.#values = defaults;
  }

  get current(): Readonly<Values> {
    return this.#values;
  }

  /** `body` must be synchronous: the mask is gone as soon as it returns or throws. */
  local<T>(mask: Partial<Values>, body: () => T): T {
    const outer = this.#values;
    this.#values = { ...outer, ...mask };
    try {
      return body();
    } finally {
      this.#values = outer;
    }
  }
}
