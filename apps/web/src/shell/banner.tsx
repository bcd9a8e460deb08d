import { Megaphone, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { definePreference } from '../state/preference.ts';
import { useStore } from '../state/store.ts';
import { ExternalLink, IconButton } from '../ui/index.ts';

/** Its text, so that a new message shows again. */
const dismissed = definePreference('dismissed-banner', '', (stored) =>
  typeof stored === 'string' ? stored : undefined,
);

/** The administrator's message, from `ui.bannercontent`. */
export function Banner({ at }: { at: 'top' | 'bottom' }): ReactNode {
  const { uiBannerContent: text, uiBannerURL, uiBannerPermanent, uiBannerPosition } = useSession().settings;
  const isDismissed = useStore(dismissed) === text && !uiBannerPermanent;
  const isHere = uiBannerPosition === 'both' || (uiBannerPosition === 'bottom') === (at === 'bottom');
  if (!text || isDismissed || !isHere) return null;
  return (
    <div className="strip tone-info" role="note" aria-label="Announcement">
      <Megaphone />
      <p className="grow">
        <ExternalLink href={uiBannerURL}>{text}</ExternalLink>
      </p>
      {!uiBannerPermanent && (
        <IconButton small icon={X} label="Dismiss the announcement" onClick={() => dismissed.set(text)} />
      )}
    </div>
  );
}
