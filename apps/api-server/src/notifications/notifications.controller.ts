import { Controller } from '@nestjs/common';
import { Bus, describeNotifications, rehearseNotification } from '@windlass/bus';
import type { NotificationCheck, NotificationRehearsal } from '@windlass/model';
import type { Call } from '../methods/method.ts';
import { Serves } from '../methods/serves.ts';
import {
  Check,
  CheckForApplication,
  ListServices,
  ListTemplates,
  ListTriggers,
  Test,
  type Names,
} from './notifications.methods.ts';

const WITHHELD = 'the details need the right to get all applications';

/** Asks the notifications service, so the answers are of the configuration that is really in use. */
@Controller()
export class NotificationsController {
  constructor(private readonly bus: Bus) {}

  @Serves(ListTriggers)
  triggers(): Promise<Names> {
    return this.#namesOf('triggers');
  }

  @Serves(ListServices)
  services(): Promise<Names> {
    return this.#namesOf('services');
  }

  @Serves(ListTemplates)
  templates(): Promise<Names> {
    return this.#namesOf('templates');
  }

  /** A finding may quote a configuration that serves every application, so its text is for those who see them all. */
  @Serves(Check)
  async check({ access }: Call<typeof Check>): Promise<NotificationCheck> {
    const { configurations } = await this.bus.request(describeNotifications, {});
    if (access.can('applications', 'get', '*/*')) return { configurations };
    return {
      configurations: configurations.map(({ problems, ...rest }) => ({
        ...rest,
        problems: problems.map((problem) => ({ ...problem, message: WITHHELD })),
      })),
    };
  }

  @Serves(CheckForApplication)
  checkFor({ granted, signal }: Call<typeof CheckForApplication>): Promise<NotificationCheck> {
    return this.bus.request(describeNotifications, { appNamespace: granted.metadata.namespace }, { signal });
  }

  @Serves(Test)
  test({ granted, input, signal }: Call<typeof Test>): Promise<NotificationRehearsal> {
    return this.bus.request(rehearseNotification, { app: granted, trigger: input.trigger }, { signal });
  }

  async #namesOf(what: 'triggers' | 'services' | 'templates'): Promise<Names> {
    const { configurations } = await this.bus.request(describeNotifications, {});
    return { items: configurations.flatMap((configuration) => configuration[what].map((name) => ({ name }))) };
  }
}
