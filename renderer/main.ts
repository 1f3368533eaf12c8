import { firstCall } from './app/first-call.ts';
import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { CallError } from './app/api.ts';
import App from './App.vue';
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
  // The screen for data in trouble says so itself.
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

// With the fonts in hand, the first screen is laid out once and not twice.
const fonts = ['Inter Latin', 'Fraunces Latin'].map((family) => document.fonts.load(`1em "${family}"`));
app.use(router);
// Not a top-level await: the router's screens import this bundle, and each would wait for the other.
void Promise.all([firstCall.then(useData().adopt), router.isReady(), ...fonts]).then(() => app.mount('#app'));
