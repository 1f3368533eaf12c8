// The benchmarks compare the app with this empty Electron app, which only opens a window of the same size.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'));
