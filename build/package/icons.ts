import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

export const ICON_FOLDER = '.cache/icons';
export const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512, 1024];

export function iconFile(size: number): string {
  return join(ICON_FOLDER, `${size}x${size}.png`);
}

export function drawIcons(): void {
  mkdirSync(ICON_FOLDER, { recursive: true });
  for (const size of ICON_SIZES) {
    const drawing = new Resvg(readFileSync('build/package/icon.svg'), {
      fitTo: { mode: 'width', value: size },
      font: { loadSystemFonts: false },
    });
    writeFileSync(iconFile(size), drawing.render().asPng());
  }
}
