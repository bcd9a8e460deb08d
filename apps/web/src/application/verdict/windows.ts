export interface SyncWindow {
  readonly kind: string;
  readonly schedule: string;
  readonly duration: string;
  readonly manualSync: boolean;
}

export interface SyncWindows {
  readonly assignedWindows?: SyncWindow[];
  readonly activeWindows?: SyncWindow[];
  /** Of a sync by hand. */
  readonly canSync: boolean;
}

export function blocksAutomation({ assignedWindows = [], activeWindows = [] }: SyncWindows): boolean {
  const has = (windows: SyncWindow[], kind: string): boolean => windows.some((window) => window.kind === kind);
  return has(activeWindows, 'deny') || (has(assignedWindows, 'allow') && !has(activeWindows, 'allow'));
}
