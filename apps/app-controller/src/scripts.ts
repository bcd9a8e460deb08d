import type { Provider } from '@nestjs/common';
import { ScriptRunner } from '@windlass/scripts';

export const SCRIPTS: Provider = {
  provide: ScriptRunner,
  useFactory: () => new ScriptRunner(new URL('script-worker.js', import.meta.url)),
};
