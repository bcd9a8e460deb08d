import { Global, Module } from '@nestjs/common';
import { KubeClient } from '@windlass/kube';
import { Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { WRITER_GATE, WriterGate } from '@windlass/writer-gate';
import { isAdminEnabled } from '../session/accounts.ts';
import { completeServerSecret } from './first-start.ts';
import { Secrets } from './secrets.ts';
import { ServerParams } from './server-params.ts';
import { Watching } from './watching.ts';

async function openInstallation(
  client: KubeClient,
  secrets: Secrets,
  params: ServerParams,
  watching: Watching,
): Promise<Installation> {
  const installation = await Installation.open(client, watching.of('the settings'));
  const keys = await completeServerSecret(secrets, {
    namespace: installation.namespace,
    needsAdmin: isAdminEnabled(installation.settings.raw),
    needsCertificate: params.tls !== undefined,
  });
  // The first login must find what was just written.
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (keys.every((key) => installation.secret[key])) resolve();
    };
    installation.onChange(check);
    check();
  });
  return installation;
}

/** Kubernetes, and what it holds of this installation. */
@Global()
@Module({
  providers: [
    ServerParams,
    Watching,
    WRITER_GATE,
    {
      provide: KubeClient,
      inject: [WriterGate],
      useFactory: ({ assertOpen }: WriterGate) => KubeClient.fromEnvironment().guarded(assertOpen),
    },
    // Not behind the gate: people must be able to log in and out while Windlass stands by.
    {
      provide: Secrets,
      inject: [Runtime],
      useFactory: (runtime: Runtime) => new Secrets(KubeClient.fromEnvironment(), runtime),
    },
    { provide: Installation, useFactory: openInstallation, inject: [KubeClient, Secrets, ServerParams, Watching] },
  ],
  exports: [ServerParams, Secrets, Watching, KubeClient, Installation, WriterGate],
})
export class InstallationModule {}
