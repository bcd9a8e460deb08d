// Jest's global set-up for end-to-end tests. Jest skips it when none of them is to run.
import { addProgramsToPath } from '@windlass/sandbox/testing';
import { provideChromium } from '../browser/support/chromium.ts';
import { SHARED_INSTALLATION, startInstallation } from './installation.ts';

export default async function startShared() {
  addProgramsToPath();
  // Once for all workers. If it fails, the browser tests say why, and the others run.
  await provideChromium().catch(() => undefined);
  globalThis.sharedInstallation = await startInstallation();
  process.env[SHARED_INSTALLATION] = globalThis.sharedInstallation.dir;
}
