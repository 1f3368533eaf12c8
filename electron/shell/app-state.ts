import type { Database } from '../database/database.ts';
import { translator, type Catalogue, type Translate } from '../locales/translate.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import type { RunJob } from '../training/review-jobs.ts';
import { ReviewQueue } from '../training/review-queue.ts';

export class AppState {
  readonly data: DataFolder;
  readonly reviews: ReviewQueue;
  /** The system has asked the app to open these files, and the page has yet to import them. */
  readonly arrivals: string[] = [];
  catalogue: Catalogue = { locale: 'en', messages: {}, figures: {} };
  #translate = translator(this.catalogue);

  constructor(data: DataFolder, runJob: RunJob) {
    this.data = data;
    this.reviews = new ReviewQueue(data, runJob);
  }

  /** Callers must not store the database, because a restore replaces it. */
  get db(): Database {
    return this.data.db;
  }

  /** Settings are kept in this database, which is an in-memory one while the player's data cannot be used. */
  get preferences(): Database {
    return this.data.preferences;
  }

  readonly t: Translate = (key, ...params) => this.#translate(key, ...params);

  speak(catalogue: Catalogue): void {
    [this.catalogue, this.#translate] = [catalogue, translator(catalogue)];
  }
}
