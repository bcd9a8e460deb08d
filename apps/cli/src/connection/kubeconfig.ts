import { homedir } from 'node:os';
import { join } from 'node:path';

/** The file that a flag names, else the one that kubectl would use. */
export function kubeconfigOr(flag: string | undefined): string {
  return flag ?? (process.env.KUBECONFIG || join(homedir(), '.kube', 'config'));
}
