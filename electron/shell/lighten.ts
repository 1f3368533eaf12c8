import { app, Menu } from 'electron';

/** Adds to the list, since a second switch would replace one that the user gave. */
function addFeature(list: 'enable-features' | 'disable-features', feature: string): void {
  app.commandLine.appendSwitch(list, [app.commandLine.getSwitchValue(list), feature].filter(Boolean).join());
}

/** Spares Electron work that this app has no use for. It must come before the app is ready. */
export function trimChromiumFeatures(): void {
  // Neither a network that is never used nor a few short sounds needs a process of its own.
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  // Or Electron would build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);
}
