import { fieldAt } from '@windlass/manifest';
import { fields } from '@windlass/notification-rules';
import { z } from 'zod';
import { notifier } from '../notifier.ts';
import { SendFailed } from '../send-failed.ts';
import { optional, trimmed } from '../values.ts';

const IMPLICIT_TLS_PORT = 465;
const SILENCE_MS = 30_000;

export const email = notifier({
  options: fields({
    host: trimmed,
    port: z.coerce.number().default(25),
    from: trimmed,
    username: optional,
    password: optional,
    html: z.boolean().optional(),
    insecure_skip_verify: z.boolean().optional(),
  }),
  block: fields({ subject: optional, body: optional }),
  async send({ options, block, message, recipient, admit }) {
    const { host, port, from, username, password, html } = options;
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      host,
      port,
      secure: port === IMPLICIT_TLS_PORT,
      // A password crosses no network in the clear.
      requireTLS: Boolean(username) && !['localhost', '127.0.0.1', '::1'].includes(host),
      auth: username ? { user: username, pass: password } : undefined,
      tls: { ...admit(host), rejectUnauthorized: !options.insecure_skip_verify },
      connectionTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
    });
    const mail = {
      from,
      to: recipient,
      subject: block?.subject?.trim(),
      [html ? 'html' : 'text']: block?.body || message,
    };
    await transport.sendMail(mail).catch((error: unknown) => {
      const status = Number(fieldAt(error, 'responseCode'));
      if (!status) throw SendFailed.unreachable(error);
      throw new SendFailed(`the mail server answered ${status}`, { isTransient: status < 500 });
    });
  },
});
