import { defineStore } from 'pinia';
import { ref } from 'vue';

/** The dialogs that can be opened over any screen. */
export const useOverlay = defineStore('overlay', () => ({ open: ref<'rules' | 'keys' | 'settings'>() }));
