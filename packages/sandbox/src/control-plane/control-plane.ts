import { appendFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf, timestamp } from '@windlass/model';
import { launchOnce } from '../process/daemon.ts';
import { freePort } from '../process/ports.ts';
import { Teardown } from '../process/teardown.ts';
import type { ServerOptions } from '../servers/server.ts';
import { startSimulation } from '../simulation/simulation.ts';
import { auditFlags } from './audit.ts';
import { apiServer, controllerManager, etcd, ETCD_SOCKET } from './components.ts';
import { FILES, prepareAccess, type Access } from './credentials.ts';

interface ControlPlaneOptions extends ServerOptions {
  /** Also runs Kubernetes' controllers and a simulated node. Without them there are no pods and no garbage collection. */
  workloads: boolean;
  apiServerFlags?: readonly string[];
  /** Records every request, for `readAuditLog`. */
  audit?: boolean;
}

export interface ControlPlane extends Access {
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string;
  port: number;
  stop(): Promise<void>;
}

/** Starts a real Kubernetes control plane on loopback. No container ever runs in it. */
export async function startControlPlane(options: ControlPlaneOptions): Promise<ControlPlane> {
  const { dir, logDir = dir, launch = launchOnce, workloads, apiServerFlags = [] } = options;
  const port = await freePort(options.port);
  const site = { dir, logDir, access: await prepareAccess(dir, port) };
  const kubeconfig = resolve(dir, FILES.kubeconfig);
  const teardown = new Teardown();
  try {
    // One left by a killed etcd would pass for a ready one.
    await rm(join(dir, ETCD_SOCKET), { force: true });
    teardown.add(await launch(etcd(site)));
    teardown.add(await launch(apiServer(site, [...(options.audit ? await auditFlags(dir) : []), ...apiServerFlags])));
    if (workloads) {
      teardown.add(await launch(controllerManager(site)));
      teardown.add(await startSimulation(kubeconfig, errorLog(join(logDir, 'simulation.log'))));
    }
  } catch (error) {
    await teardown.stop();
    throw error;
  }
  return { ...site.access, kubeconfig, port, stop: () => teardown.stop() };
}

function errorLog(path: string): (error: unknown) => void {
  // A log that cannot be written is no reason to stop simulating.
  return (error) => void appendFile(path, `${timestamp(Date.now())} ${messageOf(error)}\n`).catch(() => undefined);
}
