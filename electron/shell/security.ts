import { app, session } from 'electron';
import { DEV_SERVER, PAGE_ORIGIN } from './page.ts';

export function lockDown(): void {
  const own = [`${PAGE_ORIGIN}/`, 'devtools://', ...(DEV_SERVER ? [`${DEV_SERVER.replace('http', 'ws')}/`] : [])];
  const { defaultSession } = session;
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !own.some((prefix) => url.startsWith(prefix)) });
  });
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spell checker is off because it would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // Navigation to the development server is allowed, because hot reload sometimes reloads the whole page.
      if (!DEV_SERVER || !event.url.startsWith(`${DEV_SERVER}/`)) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}
