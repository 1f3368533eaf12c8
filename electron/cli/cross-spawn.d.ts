// The library takes the same arguments as Node's own function, and ships no types.
declare module 'cross-spawn' {
  export { spawn as default } from 'node:child_process';
}
