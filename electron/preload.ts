import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from './contract.ts';

const bridge: Bridge = {
  call: (name, payload) => ipcRenderer.invoke('call', name, payload),
};

contextBridge.exposeInMainWorld('bridge', bridge);
