import type { ReactNode } from 'react';
import { Badge, Status } from '../../ui/index.ts';
import type { Token } from '../tokens.tsx';

export interface Account {
  name: string;
  enabled?: boolean;
  capabilities?: string[];
  tokens?: Token[];
}

export function stateOf({ enabled }: Account): ReactNode {
  return <Status value={enabled ? 'Successful' : 'Suspended'}>{enabled ? 'Enabled' : 'Disabled'}</Status>;
}

export function capabilitiesOf({ capabilities = [] }: Account): ReactNode {
  return (
    <div className="row">
      {capabilities.map((capability) => (
        <Badge key={capability}>{capability}</Badge>
      ))}
    </div>
  );
}
