/** Aborts at Ctrl-C or the like, which then no longer ends the process by itself. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  // The handlers stay: under npm, one Ctrl-C arrives twice.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}
