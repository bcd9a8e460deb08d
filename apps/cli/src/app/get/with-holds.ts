import { describeHold } from '@windlass/delivery';
import type { Application, ApplicationCondition, ApplicationDelivery } from '@windlass/model';
import { hasCode } from '../../command-failure.ts';
import type { Applications } from '../applications.ts';

/** With the holds that are in force. Its conditions have them only once a controller has looked, and none may be running. */
export async function withHolds(application: Application, applications: Applications): Promise<Application> {
  const { metadata, status } = application;
  try {
    const { holds = [] } = await applications.call<ApplicationDelivery>('GET', metadata, '/delivery');
    const held = holds.map((hold): ApplicationCondition => ({
      type: 'Held',
      message: describeHold(hold),
      lastTransitionTime: hold.since,
    }));
    const others = status?.conditions?.filter(({ type }) => type !== 'Held') ?? [];
    return { ...application, status: { ...status, conditions: [...held, ...others] } };
  } catch (error) {
    // A server that knows no holds.
    if (hasCode(error, 'NotFound', 'Unknown')) return application;
    throw error;
  }
}
