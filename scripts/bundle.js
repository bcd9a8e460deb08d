// Bundles the app in the current folder into its dist/. Arguments are further entry points, as NAME=MODULE.
import { chmod, readFile, rm } from 'node:fs/promises';
import { transform } from '@swc/core';
import { build } from 'esbuild';
import { COMMONJS_REQUIRE } from './commonjs-require.js';

// Nest requires these only when an application asks for them, and ours never do.
const UNUSED_PEERS = [
  '@fastify/static',
  '@fastify/view',
  '@grpc/*',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  'amqp-connection-manager',
  'amqplib',
  'class-transformer',
  'class-validator',
  'kafkajs',
  'mqtt',
];

// esbuild cannot emit the parameter types that Nest injects by, so files with decorators go through swc.
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/^\s*@[A-Z]/m.test(source)) return { contents: source, loader: 'ts' };
      const { code } = await transform(source, {
        filename: path,
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      });
      return { contents: code, loader: 'js' };
    });
  },
};

// zod's namespace leads to its messages in sixty languages, which are half of its size.
const englishOnly = {
  name: 'english-only',
  setup(bundler) {
    bundler.onLoad({ filter: /\/zod\/v4\/locales\/index\.js$/ }, () => ({ contents: '' }));
  },
};

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { main: 'src/main.ts', ...Object.fromEntries(process.argv.slice(2).map((entry) => entry.split('='))) },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  minifyWhitespace: true,
  lineLimit: 200,
  external: UNUSED_PEERS,
  loader: { '.lua': 'text', '.wasm': 'file' },
  // jq looks for its wasm by name.
  assetNames: '[name]',
  banner: { js: COMMONJS_REQUIRE },
  plugins: [decoratorMetadata, englishOnly],
  logLevel: 'warning',
});
await chmod('dist/main.js', 0o755);
