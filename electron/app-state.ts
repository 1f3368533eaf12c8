import type { Fault } from '../engine/refusal.ts';
import { CATALOGUES, type Locale } from './messages/catalogue.ts';
import { translator, type Translate } from './messages/translate.ts';
import type { Database } from './storage/database.ts';
import type { Vault } from './storage/vault.ts';

/** What the handlers, the menu and the window share. */
export class AppState {
  readonly vault: Vault;
  /** Why the data could not be opened. The page then shows nothing else. */
  blocked?: Fault;
  locale: Locale = 'en';

  constructor(vault: Vault) {
    this.vault = vault;
  }

  /** Not to be kept: a restore replaces it. */
  get db(): Database {
    return this.vault.db;
  }

  /** Where settings are kept. */
  get preferences(): Database {
    return this.vault.db;
  }

  get t(): Translate {
    return translator(this.locale, CATALOGUES[this.locale]);
  }
}
