import { defineConfig } from 'vite';

const api = { target: process.env.WINDLASS_SERVER ?? 'https://localhost:8080', secure: false, ws: true };

export default defineConfig({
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
