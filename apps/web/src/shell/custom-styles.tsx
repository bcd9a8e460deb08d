import type { ReactNode } from 'react';
import { useSettings } from '../session/session.ts';
import { webUrl } from '../ui/index.ts';

/** The style sheet of `ui.cssurl`. It comes after ours, so it can set the tokens. */
export function CustomStyles(): ReactNode {
  const address = useSettings().data?.uiCssURL;
  const url = address && URL.canParse(address, document.baseURI) && webUrl(new URL(address, document.baseURI).href);
  return url && <link rel="stylesheet" href={url} />;
}
