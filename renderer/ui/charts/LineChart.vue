<script setup lang="ts">
import { usePreferredDark, useResizeObserver } from '@vueuse/core';
import uPlot from 'uplot';
import { computed, onWatcherCleanup, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import { locale, number } from '../../app/i18n.ts';
import { roundTicks, WHOLE_STEPS } from './round-ticks.ts';
import 'uplot/dist/uPlot.min.css';

export interface Line {
  values: (number | null)[];
  /** The colour is the name of a CSS variable, without the leading dashes. */
  colour: string;
  /** These are the lengths of the line's dashes and gaps, in pixels. */
  dash?: number[];
  /** A guide line is drawn thin and without dots. */
  isGuide?: boolean;
  filled?: boolean;
}

const props = defineProps<{
  label: string;
  x: number[];
  lines: Line[];
  formatY: (value: number) => string;
  formatX?: (value: number) => string;
  /** When the game round of each point is given, the x axis is labelled in rounds. */
  rounds?: number[];
  range?: [number, number];
}>();

const host = useTemplateRef('host');
const dark = usePreferredDark();
const size = shallowRef({ width: 0, height: 0 });
useResizeObserver(host, ([{ contentRect }]) => (size.value = { width: contentRect.width, height: contentRect.height }));

/** These margins leave room for the axes. The slot's overlay uses them too, so that it lines up with the plot. */
const EDGES = { top: 10, right: 26, bottom: 24, left: 68 };
const overlayInset = computed(() => `${EDGES.top}px ${EDGES.right}px ${EDGES.bottom}px ${EDGES.left}px`);
const X_TICK_SPACE = 80;

watchPostEffect(() => {
  // A canvas does not update itself, so these values are read to redraw it when the theme or language changes.
  void [dark.value, locale.value];
  if (!host.value || size.value.width === 0) return;
  const style = getComputedStyle(host.value);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  const axis = {
    stroke: token('text-soft'),
    font: `12px ${token('font-text')}`,
    incrs: WHOLE_STEPS,
    ticks: { show: false },
  };
  const formatX = props.formatX ?? number;
  const room = (size.value.width - EDGES.left - EDGES.right) / X_TICK_SPACE;
  const marks = props.rounds && roundTicks(props.x, props.rounds, room);
  const xTicks: uPlot.Axis = marks
    ? { splits: () => marks.map(({ x }) => x), values: () => marks.map(({ round }) => number(round)) }
    : { space: X_TICK_SPACE, values: (_, ticks) => ticks.map(formatX) };

  const chart = new uPlot(
    {
      ...size.value,
      padding: [EDGES.top, EDGES.right, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: (_, least, most) => [least, Math.max(most, least + 1)] },
        y: props.range ? { range: props.range } : {},
      },
      axes: [
        { ...axis, ...xTicks, size: EDGES.bottom, grid: { show: false } },
        {
          ...axis,
          size: EDGES.left,
          space: 24,
          grid: { stroke: token('line'), width: 1 },
          values: (_, ticks) => ticks.map(props.formatY),
        },
      ],
      series: [
        {},
        ...props.lines.map((line) => ({
          stroke: token(line.colour),
          fill: line.filled ? `color-mix(in srgb, ${token(line.colour)} 14%, transparent)` : undefined,
          width: props.lines.length > 4 || line.isGuide ? 1.2 : 2,
          dash: line.dash,
          spanGaps: true,
          points: { show: props.x.length < 25 && !line.isGuide, fill: token(line.colour) },
        })),
      ],
    },
    [props.x, ...props.lines.map((line) => line.values)],
    host.value,
  );
  onWatcherCleanup(() => chart.destroy());
});
</script>

<template>
  <div class="chart">
    <div ref="host" class="host" role="img" :aria-label="label" />
    <div class="overlay" :style="{ inset: overlayInset }"><slot /></div>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  height: var(--chart-height, 14em);
  forced-color-adjust: none;
  background: var(--surface);
}

.host,
.overlay {
  position: absolute;
  inset: 0;
}

.host {
  overflow: hidden;
}
</style>
