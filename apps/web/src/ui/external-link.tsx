import type { ComponentProps, ReactNode } from 'react';
import { webUrl } from './web-url.ts';

/** A link to an address that came from data. Anything but http and https is shown as plain text. */
export function ExternalLink({ href, children = href, ...rest }: ComponentProps<'a'>): ReactNode {
  const url = webUrl(href);
  if (!url) return <span className={rest.className}>{children}</span>;
  return (
    <a {...rest} href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
