const WEB_ORIGIN = /^https?:\/\/[\w.:-]+$/;

/** Scripts come only from our own files. Of other hosts, only those that argocd-cm names may supply styles or images. */
export function contentSecurityPolicy(settings: Record<string, string>): string {
  const stylesHost = originOf(settings['ui.cssurl']);
  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'"],
    // The editor and the terminal write style elements.
    'style-src': ["'self'", "'unsafe-inline'", ...stylesHost],
    'font-src': ["'self'", ...stylesHost],
    'img-src': ["'self'", 'data:', ...stylesHost, ...originOf(settings['statusbadge.url'])],
    'object-src': ["'none'"],
    'base-uri': ["'self'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');
}

/** A URL's host may hold a semicolon, which would start another directive. */
function originOf(url = ''): string[] {
  return URL.canParse(url) ? [new URL(url).origin].filter((origin) => WEB_ORIGIN.test(origin)) : [];
}
