import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDisconnected } from '../api/index.ts';

/** Says that what is on the screen may be old. Screens keep their data meanwhile. */
export function Connection(): ReactNode {
  return (
    <div role="status">
      {useDisconnected() && (
        <p className="strip tone-warning">
          <WifiOff />
          <strong>Disconnected.</strong> What you see may be out of date. Reconnecting…
        </p>
      )}
    </div>
  );
}
