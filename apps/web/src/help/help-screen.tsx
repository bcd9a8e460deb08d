import type { ReactNode } from 'react';
import { apiUrl, BASE_PATH } from '../api/index.ts';
import { Keys, PALETTE_KEYS } from '../commands/keys.tsx';
import { useSession } from '../session/session.ts';
import { useVersion } from '../shell/version.ts';
import { Card, CopyButton, ExternalLink, Facts, Loaded, Page } from '../ui/index.ts';

export function HelpScreen(): ReactNode {
  const { help, oidcConfig } = useSession().settings;
  const version = useVersion();
  const flags = [
    oidcConfig && '--sso',
    location.protocol === 'http:' && '--plaintext',
    BASE_PATH && `--grpc-web-root-path ${BASE_PATH}`,
  ];
  const login = ['windlass login', location.host, ...flags].filter(Boolean).join(' ');
  return (
    <Page title="Help" narrow>
      <Card title="Getting around">
        <Facts
          items={[
            ['Find anything', <Keys key="palette" keys={PALETTE_KEYS} />],
            ['The keys of a page', <Keys key="sheet" keys="?" />],
            [
              'Ask your team',
              help?.chatUrl && <ExternalLink href={help.chatUrl}>{help.chatText || help.chatUrl}</ExternalLink>,
            ],
          ]}
        />
      </Card>
      <Card title="Command line">
        <div className="command">
          <code className="grow">{login}</code>
          <CopyButton text={login} label="Copy the command" />
        </div>
        <p className="muted">
          The <code>argocd</code> command works too, with the same arguments.
        </p>
      </Card>
      <Card title="API">
        <Facts
          items={[
            [
              'REST',
              <a key="rest" href={apiUrl('/swagger.json')}>
                OpenAPI document
              </a>,
            ],
            [
              'Bus',
              <a key="bus" href={apiUrl('/asyncapi.json')}>
                AsyncAPI document
              </a>,
            ],
          ]}
        />
      </Card>
      <Card title="Version">
        <Loaded from={version}>
          {({ windlass, api }) => (
            <Facts
              items={[
                ['Windlass', windlass],
                ['Compatible with', `Argo CD ${api}`],
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
