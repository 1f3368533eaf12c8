// Large networks are kept in files of 16-bit numbers, and read only when first used, so that they do not slow the start.
// This is the engine's only use of Node, which is why it declares the little that it needs.
declare const process: { getBuiltinModule(name: 'node:fs'): { readFileSync(path: string): Uint8Array } };

declare global {
  interface ImportMeta {
    dirname: string;
  }
}

const STEP = 2 ** -11;

/** The bundler copies the files to its own folder, so a file beside the calling module is found in either place. */
export function readWeights(folder: string, name: string): Float64Array {
  const bytes = process.getBuiltinModule('node:fs').readFileSync(`${folder}/${name}.bin`);
  return new Float64Array(new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2)).map(
    (steps) => steps * STEP,
  );
}

export function packWeights(weights: Float64Array): Uint8Array {
  const packed = Int16Array.from(weights, (weight) => Math.round(weight / STEP));
  if (weights.some((weight, at) => !(Math.abs(packed[at] * STEP - weight) <= STEP)))
    throw new Error('A weight is too large to store, so the training has gone wrong.');
  return new Uint8Array(packed.buffer);
}
