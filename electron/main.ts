import { app, Menu } from 'electron';
import { createCalls } from './ipc/calls.ts';
import { serveCalls } from './ipc/serve.ts';
import { DataFolder } from './recovery/data-folder.ts';
import { AppState } from './shell/app-state.ts';
import { applySettings } from './shell/appearance.ts';
import { closeOnQuit, runBackupLoop, runDataJob, runReviewLoop } from './shell/background.ts';
import { failToStart } from './shell/failed-start.ts';
import { claimFolder, dataFolderPath, reclaimFolder } from './shell/instance.ts';
import { logTo } from './shell/log.ts';
import { tellPage } from './shell/page.ts';
import { declareProtocol, servePage } from './shell/protocol.ts';
import { lockDown } from './shell/security.ts';
import { focusWindow, openWindow } from './shell/window.ts';
import createWorker from './training/review-worker.ts?nodeWorker';
import { Reviewer } from './training/reviewer.ts';

/** The item is added to the switch's present value, so that items which the user listed are not lost. */
function addToSwitch(list: string, item: string, separator = ','): void {
  app.commandLine.appendSwitch(list, [app.commandLine.getSwitchValue(list), item].filter(Boolean).join(separator));
}

/** Trims the processes and memory that Chromium would use. Call this before the app is ready. */
function trimChromiumFeatures(): void {
  // The app uses no network and plays only short sounds, so neither service needs a process of its own.
  addToSwitch('enable-features', 'NetworkServiceInProcess2');
  addToSwitch('disable-features', 'AudioServiceOutOfProcess');
  // Animations make a steady trickle of garbage, which the page otherwise lets pile up. The main process is unaffected.
  addToSwitch('js-flags', '--optimize-for-size', ' ');
  // Setting no menu stops Electron from building a default one that the app would only replace.
  Menu.setApplicationMenu(null);
}

// Tells the page when the data's status changes. When a database opens or closes, the settings and the menu are applied
// again, because a restore brings its own settings and some menu items need open data.
function followData(state: AppState): void {
  let { opening } = state.data.status;
  state.data.onStatus = async () => {
    const isNew = state.data.status.opening !== opening;
    ({ opening } = state.data.status);
    if (isNew) await applySettings(state);
    tellPage('dataChanged');
  };
}

async function start(state: AppState, reviewer: Reviewer): Promise<void> {
  declareProtocol();
  trimChromiumFeatures();
  app.on('window-all-closed', () => app.quit());
  app.once('before-quit', () => void reviewer.stop());
  closeOnQuit(state.data);
  void state.data.open();
  await app.whenReady();

  lockDown();
  servePage();
  serveCalls(createCalls(state), state);
  followData(state);
  await applySettings(state);
  state.reviews.onSaved = () => tellPage('reviewed');
  openWindow(state);
  void runBackupLoop(state.data);
  void runReviewLoop(state);
}

// The end-to-end tests use these exports to give a running app new data, and to list its calls.
export let state: AppState | undefined;
export { createCalls };

async function launch(): Promise<void> {
  const folder = dataFolderPath();
  logTo(folder);
  const reviewer = new Reviewer(() => createWorker({}));
  const data = new DataFolder(folder, runDataJob, () => reclaimFolder(folder));
  const { arrivals, t } = (state = new AppState(data, reviewer.run));
  data.guestName = () => t('setup.guest');
  const isOwner = claimFolder(folder, (files) => {
    arrivals.push(...files);
    if (!app.isReady()) return;
    focusWindow();
    tellPage('filesArrived');
  });
  if (isOwner) await start(state, reviewer);
  else app.quit();
}

// Errors are caught here because Node drops a module that throws from its cache, and loading the logger would then run
// this file again.
launch().catch((error: unknown) => {
  failToStart(error);
  return state?.data.close();
});
