<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke-linejoin="round">
    <g stroke="var(--ink)" stroke-width="0.9" fill="var(--paper)">
      <path d="M13 15h5v19h-5zM22.7 15h5v19h-5zM32.3 15h5v19h-5zM42 15h5v19h-5zM9 34h42v4H9z" />
      <path d="M7 15L30 1l23 14z" fill="var(--brass)" />
      <circle cx="30" cy="10" r="3" />
    </g>
  </svg>
</template>
