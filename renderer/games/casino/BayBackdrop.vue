<template>
  <div class="bay" aria-hidden="true">
    <div class="sky">
      <svg class="stars" viewBox="0 0 600 100" preserveAspectRatio="xMinYMin slice">
        <path
          d="M18 12h0M92 44h0M124 9h0M151 28h0M196 50h0M232 11h0M287 33h0M331 8h0M372 22h0M418 10h0M462 29h0M503 7h0M586 9h0M256 58h0M352 52h0M30 52h0"
        />
        <path d="M402 8a11 11 0 1 0 10 16A9 9 0 0 1 402 8z" class="moon" />
      </svg>
      <svg class="town" viewBox="0 0 600 44" preserveAspectRatio="none">
        <path d="M0 44V16q50-14 110 0t110 4 120 6 140 4 120 6v8z" fill="var(--night-low)" />
        <path
          d="M0 44V26l9-7 9 7v4h6V20l11-8 11 8v10h7V24h14v-8l5-14 5 14v14h9l9-8 9 8v3h8V22l10-7 10 7v10h8V26h22v7h8l8-7 8 7v3h12V27l9-6 9 6v9h26v-6l8-5 8 5v8h70v-5l7-5 7 5v7h90l30 4z"
          fill="var(--night)"
        />
        <path
          d="M7 31h3M30 25h3m4 0h3M33 33h3M58 30h3M71 22h2M92 34h3M117 27h3m3 6h3M145 31h3m6 0h3M177 36h3M204 31h3m2 5h3M248 34h3M333 37h3"
          stroke="var(--brass-lit)"
          stroke-width="3"
        />
        <g fill="none" stroke="var(--night)" stroke-width="1.4">
          <circle cx="290" cy="20" r="16" />
          <path d="M274 20h32M290 4v32M279 9l22 22M301 9l-22 22M281 42l9-22 9 22" />
          <circle
            cx="290"
            cy="20"
            r="16"
            stroke="var(--brass-lit)"
            stroke-width="3"
            stroke-dasharray="0 8.38"
            stroke-linecap="round"
          />
        </g>
      </svg>
    </div>
    <svg class="sea" viewBox="0 0 600 100" preserveAspectRatio="none">
      <path
        d="M2 4h14m12 1h16M54 8h12m22-4h12m14 3h18m10-3h18m40 2h16m28-2h12m22 3h24m-18 5h12"
        stroke="var(--brass)"
        opacity="0.55"
      />
      <path
        d="M70 28h30m90-6h24m110 8h36m50-10h22M120 52h36m100 6h30m80-8h40M60 78h28m110 4h40m90-6h30m60 8h36m60 4h30"
        stroke="var(--ripple)"
      />
    </svg>
  </div>
</template>

<style scoped>
.bay {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) var(--sea) / minmax(0, 1fr);
}

.sky {
  position: relative;
  background: linear-gradient(var(--night), var(--night-low) 45%, var(--dusk) 78%, var(--dusk-low) 125%);
}

svg {
  width: 100%;
  height: 100%;
  stroke-linecap: round;
}

.stars {
  position: absolute;
  stroke: var(--foam);
  stroke-width: 1.8;
}

.moon {
  fill: var(--brass-lit);
  stroke: none;
}

.town {
  position: absolute;
  bottom: -1px;
  height: min(3.1em, 70%);
  stroke-linecap: butt;
}

.sea {
  background: linear-gradient(var(--night-low), var(--water) 55%, var(--hull) 130%);
  stroke-width: 1.6;
}
</style>
