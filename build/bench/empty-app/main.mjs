// The baseline of the benchmarks: Electron with a window of the same size, and nothing else.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'));
