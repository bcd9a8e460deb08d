import type { ReactNode } from 'react';
import { EventsAt } from '../../ui/events.tsx';
import { addressOf, useApplication } from '../context.ts';
import type { Resource } from '../resources/resource.ts';

/** Of a live resource, or else of the application. */
export function Events({ of }: { of?: Resource }): ReactNode {
  const { route, query } = addressOf(useApplication().app);
  const subject = { resourceNamespace: of?.namespace, resourceName: of?.name, resourceUID: of?.live?.uid };
  return <EventsAt route={`${route}/events`} query={{ ...query, ...subject }} />;
}
