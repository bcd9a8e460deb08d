import { setFlagsFromString } from 'node:v8';
import { takeEnvironment } from './environment.ts';
import { Log } from './log.ts';
import { Service, type ServiceDefinition } from './service.ts';

/** Makes this process the service, until SIGTERM or SIGINT. Resolves once it has started; exits if it cannot. */
export async function runService(definition: ServiceDefinition): Promise<void> {
  // Where it sees much memory, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  let service: Service | undefined;
  const die = (message: string, error: unknown): void => {
    // Work that the shutdown cut short is no fault.
    if (service?.isStopping) {
      service.log.debug({ error }, message);
      return;
    }
    (service?.log ?? new Log(definition.name, 'error')).error({ error }, message);
    process.exit(1);
  };
  const stop = (): void => {
    if (service?.isStopping) return;
    void service
      ?.stop()
      .catch((error: unknown) => service?.log.error({ error }, 'the shutdown failed'))
      .finally(() => process.exit());
  };
  process.on('uncaughtException', (error) => die('an error was not handled', error));
  process.on('SIGTERM', stop).on('SIGINT', stop);
  try {
    service = new Service(definition, takeEnvironment(process.env));
    await service.start();
  } catch (error) {
    die('cannot start', error);
  }
}
