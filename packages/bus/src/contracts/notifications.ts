// Any replica of the notifications service answers these, whether or not it is the one that sends.
import { Application, NotificationCheck, NotificationRehearsal } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';

/** The central configuration; with an application's namespace, also its own one, if self-service is on. */
export const describeNotifications = defineRequest({
  subject: 'windlass.internal.notifications.describe',
  repeatable: true,
  input: z.object({ appNamespace: z.string().optional() }),
  output: NotificationCheck,
  deadlineMs: 30_000,
});

/** Evaluates each item of a trigger, and renders what it would send. Nothing is sent or recorded. */
export const rehearseNotification = defineRequest({
  subject: 'windlass.internal.notifications.rehearse',
  input: z.object({ app: Application, trigger: z.string() }),
  output: NotificationRehearsal,
  deadlineMs: 120_000,
});
