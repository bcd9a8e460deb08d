import { redactUrl, type Hold, type Pin, type Version } from '@windlass/model';

/** `applications` are those that the caller may see. */
export function shownHold(hold: Hold, applications: string[]): Hold {
  const [server, cluster] = [hold.server, hold.cluster].map((address) => address && redactUrl(address));
  return { ...hold, server, cluster, applications };
}

export function shownPin(pin: Pin): Pin {
  const shown = ({ sources, revisions }: Version): Version => ({
    sources: sources.map((source) => ({ ...source, repoURL: redactUrl(source.repoURL) })),
    revisions,
  });
  return { ...pin, to: shown(pin.to), from: shown(pin.from) };
}
