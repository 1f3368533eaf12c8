// `npm run voyage [-- HARBOUR]` finds the positions of the voyage's harbours. The result is the same every time.
import { writeFileSync } from 'node:fs';
import type { GameId } from '../../engine/core/codes.ts';
import { HARBOURS } from '../../engine/voyage/coasts.ts';
import { FOUND, type Found } from '../../engine/voyage/positions.ts';
import { anglerSyllabus } from './angler/syllabus.ts';
import { casinoSyllabus } from './casino/syllabus.ts';
import { findFirstGame, type Syllabus } from './first-game.ts';
import { findPlaces } from './harbour-positions.ts';
import { hookSyllabus } from './hook/syllabus.ts';
import { landSyllabus } from './land/syllabus.ts';
import { quaysideSyllabus } from './quayside/syllabus.ts';

const SYLLABUSES: Record<GameId, Syllabus> = {
  hook: hookSyllabus,
  angler: anglerSyllabus,
  land: landSyllabus,
  casino: casinoSyllabus,
  quayside: quaysideSyllabus,
};

const all: Partial<Record<string, Found>> = { ...FOUND };
for (const harbour of HARBOURS) {
  if (harbour.kind === 'whole' || (process.argv.length > 2 && !process.argv.includes(harbour.id))) continue;
  const found =
    harbour.kind === 'first' ? findFirstGame(harbour, SYLLABUSES[harbour.game]) : { places: findPlaces(harbour) };
  console.log(
    `${harbour.id}: ${found.places.length} from ${Math.max(...found.places.map(([game]) => game)) + 1} games`,
  );
  all[harbour.id] = found;
  const lines = HARBOURS.flatMap(({ id }) => (all[id] ? `"${id}":${JSON.stringify(all[id])}` : []));
  writeFileSync('engine/voyage/positions.json', `{\n${lines.join(',\n')}\n}\n`);
}
