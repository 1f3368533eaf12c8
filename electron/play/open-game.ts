/** Holds the one game that the window has open. The latest request decides which, however long each takes to load. */
export class OpenGame<Game> {
  readonly #load: (id: number) => Promise<Game>;
  #latest?: { id: number; game: Promise<Game> };

  constructor(load: (id: number) => Promise<Game>) {
    this.#load = load;
  }

  /** Reads the game from the database, even if it is the one that is held. */
  open(id: number): Promise<Game> {
    const request = (this.#latest = { id, game: this.#load(id) });
    request.game.catch(() => this.#latest === request && (this.#latest = undefined));
    return request.game;
  }

  get(id: number): Promise<Game> {
    return this.#latest?.id === id ? this.#latest.game : this.open(id);
  }
}
