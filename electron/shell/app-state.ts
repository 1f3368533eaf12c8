import type { Database } from '../database/database.ts';
import type { Locale } from '../locales/languages.ts';
import { labelIn, type Label, type Messages } from '../locales/messages.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import type { RunJob } from '../training/review-jobs.ts';
import { ReviewQueue } from '../training/review-queue.ts';

/** What the handlers, the menu and the window share. */
export class AppState {
  readonly data: DataFolder;
  readonly reviews: ReviewQueue;
  /** Files that the system has handed over, and the page has yet to ask for. */
  readonly arrivals: string[] = [];
  locale: Locale = 'en';
  messages: Messages = {};

  constructor(data: DataFolder, runJob: RunJob) {
    this.data = data;
    this.reviews = new ReviewQueue(data, runJob);
  }

  /** Not to be kept: a restore replaces it. */
  get db(): Database {
    return this.data.db;
  }

  /** Where settings are kept. There is always one, even when the data cannot be used. */
  get preferences(): Database {
    return this.data.preferences;
  }

  readonly t: Label = (key) => labelIn(this.messages, key);
}
