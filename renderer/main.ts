import { firstCall } from './app/first-call.ts';
import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/literata/wght.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { CallError } from './app/api.ts';
import App from './App.vue';
import { keepFingerPointing } from './app/finger.ts';
import { formatError, t } from './app/i18n.ts';
import { guardInput } from './app/input-guards.ts';
import { router } from './router.ts';
import { useData } from './app/data.ts';
import { useNotices } from './app/notices.ts';
import './ui/styles/base.css';
import './ui/styles/fonts.css';

const app = createApp(App).use(createPinia());

function report(error: unknown): void {
  if (!(error instanceof CallError)) console.error(error);
  // Damaged or closed data needs no notice, because a whole screen already reports it.
  if (error instanceof CallError && ['dataDamaged', 'dataClosed'].includes(error.fault.code)) return;
  useNotices().show(() => formatError(error), 'bad');
}
app.config.globalProperties.t = t;
app.config.errorHandler = report;
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
guardInput();
keepFingerPointing();

// The fonts are loaded before mounting, so that the first screen is laid out once and not twice.
const fonts = ['Inter Latin', 'Fraunces Latin'].map((family) => document.fonts.load(`1em "${family}"`));
app.use(router);
// A top-level await would deadlock here, because the screens that the router loads import this bundle.
void Promise.all([firstCall.then(useData().adopt), router.isReady(), ...fonts]).then(() => app.mount('#app'));
