<script setup lang="ts">
// A free plot shows the odds and ends of its district, in a 108 by 60 box.
defineProps<{ district: number; variant: number }>();

type Drawing = [fill: string, path: string][];

const fish = (x: number, y: number): string => `M${x} ${y}q6-6 13-1l4-3v8l-4-3q-7 5-13-1z`;
const crate = (x: number, y: number): string => `M${x} ${y}h22v14h-22zm0 4.7h22m-22 4.7h22`;
const barrel = (x: number, y: number): string => `M${x} ${y}h12q4 9 0 18h-12q-4-9 0-18zm-1.5 5h15m-15 8h15`;
const disc = (x: number, y: number, r: number): string => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;

const CRATES: Drawing = [
  ['timber', crate(26, 46) + crate(50, 46) + crate(37, 32)],
  ['sea', fish(40, 28) + fish(76, 56)],
];
const NET: Drawing = [
  ['timber', 'M27 60V22h3v38zM78 60V22h3v38z'],
  ['quay-shade', 'M30 26q24 10 48 0v18q-24 14-48 0zM40 29v19M50 31v20M59 31v20M68 29v19M30 35q24 12 48 0'],
  ['straw', disc(38, 49, 2.6) + disc(54, 52, 2.6) + disc(70, 49, 2.6)],
];
const HULL: Drawing = [
  ['timber', 'M36 60l5-12h3l5 12zM60 60l5-12h3l5 12z'],
  ['foam', 'M20 33q34 6 70-3q-4 18-18 20H34q-11-4-14-17zM24 41q30 5 62-2'],
];
const LOGS: Drawing = [
  ['timber', disc(28, 54, 6) + disc(40, 54, 6) + disc(52, 54, 6) + disc(34, 43.5, 6) + disc(46, 43.5, 6)],
  ['stone', `${disc(77, 28, 3.5)}M75 32h4v3h6v3h-6v17q7-1 9-8l3 2q-3 11-14 11t-14-11l3-2q2 7 9 8V38h-6v-3h6z`],
];
const BARRELS: Drawing = [
  ['timber', barrel(30, 42) + barrel(47, 42) + barrel(38.5, 24)],
  ['straw', 'M66 60q-3-12 5-16l-2-4h9l-2 4q8 4 5 16z'],
];
const CRANE: Drawing = [
  ['timber', `M34 60V16h5v44zM28 18h48v4H28zM39 38l17-16h4L39 42zM70 22v12${crate(59, 34)}`],
  ['stone', 'M27 60v-6h19v6z'],
];
const TREE: Drawing = [
  ['timber', 'M36 60V38h5v22zM58 45h26v4H58zM56 52h30v3H56zM60 55v5M82 55v5M61 49v3M81 49v3'],
  ['leaf', 'M28 42a8 8 0 0 1-1-15a11.5 11.5 0 0 1 23 0a8 8 0 0 1-1 15z'],
];
const LAMP: Drawing = [
  ['leaf', 'M24 60a8 8 0 0 1 6-12a8 8 0 0 1 15 3a6 6 0 0 1 3 9zM64 60a7 7 0 0 1 7-10a7 7 0 0 1 13 10z'],
  ['stone', 'M54 60V30h3v30zM49 20l6.5-6 6.5 6z'],
  ['brass-lit', 'M50 20h11l-2 10h-7z'],
];
const POTS: Drawing = [
  ['straw', 'M24 60V50a12 12 0 0 1 24 0v10zM32 60V39M40 60V39M24 51h24M52 60v-6a9 9 0 0 1 18 0v6zM58 60V46M64 60V46'],
  ['stone', 'M77 60V42h7v18z'],
  ['foam', 'M71 33l7 1q1-7 6-6l4 2-3 1q1 10-6 10q-6-1-8-8z'],
];
const OARS: Drawing = [
  ['timber', 'M28 60V36h3v24zM76 60V36h3v24zM26 38h55v3H26z'],
  ['foam', [40, 52, 64].map((x) => `M${x} 60V34q-4-2-3-16h8q1 14-3 16v26z`).join('')],
];
const CART: Drawing = [
  ['straw', 'M32 42q-2-12 9-12t9 12zM50 42q-2-10 8-10t8 10z'],
  ['timber', 'M27 42h44l16-6 1 3-17 7v4H27zM66 50h3v10h-3z'],
  ['stone', `${disc(43, 52, 8)}M43 44v16M35 52h16`],
];
const FOUNTAIN: Drawing = [
  ['sea', 'M54 34Q46 14 36 34Q46 22 54 38Q62 22 72 34Q62 14 54 34z'],
  ['stone', 'M51 51v-8q-9-1-10-6h26q-1 5-10 6v8zM30 51h48l-3 9H33z'],
];
const DISTRICTS = [
  [CRATES, NET, POTS],
  [HULL, LOGS, OARS],
  [BARRELS, CRANE, CART],
  [TREE, LAMP, FOUNTAIN],
];
</script>

<template>
  <g stroke="var(--timber-deep)" stroke-linejoin="round">
    <path v-for="[fill, path] in DISTRICTS[district][variant]" :key="fill" :d="path" :fill="`var(--${fill})`" />
  </g>
</template>
