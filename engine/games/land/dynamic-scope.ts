/** A DynamicScope holds named values that a caller can override for the length of a call, as Perl's `local` does. */
export class DynamicScope<Values extends object> {
  #values: Values;

  constructor(defaults: Values) {
    this.#values = defaults;
  }

  get current(): Readonly<Values> {
    return this.#values;
  }

  /** `body` must be synchronous, because the old values are restored as soon as it returns or throws. */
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
