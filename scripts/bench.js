// Runs the benchmark, which Node cannot load as the TypeScript that it is.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { COMMONJS_REQUIRE } from './commonjs-require.js';

const outfile = resolve('node_modules/.cache/windlass/bench.mjs');
await build({
  entryPoints: ['test/bench/fleet/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  banner: { js: COMMONJS_REQUIRE },
  logLevel: 'warning',
});
await import(pathToFileURL(outfile).href);
