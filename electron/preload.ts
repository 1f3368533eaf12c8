import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './ipc/calls.ts';

const bridge: Bridge = {
  call: (name, payload) => ipcRenderer.invoke('call', name, payload),
  // The listener is not given the event, because the event would hand the page all of ipcRenderer.
  onCommand: (listener) => void ipcRenderer.on('command', (_event, command) => listener(command)),
};

contextBridge.exposeInMainWorld('bridge', bridge);
