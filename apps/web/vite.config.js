import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const api = { target: process.env.WINDLASS_SERVER ?? 'https://localhost:8080', secure: false, ws: true };

// api-server sends these copies as they are, and so spends neither time nor memory on compressing.
const compressedCopies = {
  name: 'compressed-copies',
  async writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      await writeFile(join(dir, `${name}.gz`), gzipSync(await readFile(join(dir, name))));
    }
  },
};

export default defineConfig({
  plugins: [compressedCopies],
  // api-server sets <base href>, so one build works under any root path.
  base: './',
  build: {
    // The content security policy admits no font from a data: URL.
    assetsInlineLimit: 0,
    // The first versions with popovers and light-dark().
    target: ['chrome123', 'firefox125', 'safari17.5'],
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
  worker: { format: 'es' },
  server: { proxy: { '/api': api, '/auth': api, '/terminal': api } },
});
