import type { JsonObject } from '@windlass/manifest';
import type { AppProject, Repository } from '@windlass/model';
import { type ReactNode, useState } from 'react';
import { api, useApi } from '../../api/index.ts';
import { Controls, type ControlSpecs, MoreControls } from '../../form/controls.tsx';
import { useValueAt } from '../../form/draft-context.ts';
import { textOf } from '../../form/values.ts';
import { Field, Notice, Select } from '../../ui/index.ts';
import type { List } from '../../ui/cells.tsx';
import { FormPanel } from '../form-panel.tsx';
import { type Login, LOGINS, withOnly } from './logins.ts';

const TYPES = [
  { value: 'git', label: 'Git' },
  { value: 'helm', label: 'Helm' },
  { value: 'oci', label: 'OCI' },
];
const LOGIN_OPTIONS = Object.entries(LOGINS).map(([value, { label }]) => ({ value, label }));

const CONNECTION: ControlSpecs = {
  proxy: { label: 'Proxy URL' },
  noProxy: { label: 'No proxy for' },
  tlsClientCertData: { label: 'Client certificate', as: 'area' },
  tlsClientCertKey: { label: 'Client key', as: 'area' },
  enableOCI: { label: 'A Helm repository in an OCI registry', as: 'flag' },
  insecureOCIForceHttp: { label: 'Reach the registry over plain HTTP', as: 'flag' },
};
const OF_ONE: ControlSpecs = {
  insecure: { label: 'Do not verify the server', as: 'flag' },
  enableLfs: { label: 'Git LFS', as: 'flag' },
};

interface ConnectProps {
  /** Credentials for every repository below a URL, in place of one repository. */
  isTemplate?: boolean;
  /** The one to replace. */
  current?: Repository;
  onClose: () => void;
}

export function ConnectPanel({ isTemplate, current, onClose }: ConnectProps): ReactNode {
  const [login, setLogin] = useState<Login>(current?.githubAppID ? 'github' : 'https');
  const projects = useApi<List<AppProject>>(isTemplate ? undefined : '/api/v1/projects');
  const suggestions = projects.data?.items?.map(({ metadata }) => metadata.name);
  const save = (draft: JsonObject): Promise<unknown> =>
    api.post(isTemplate ? '/api/v1/repocreds' : '/api/v1/repositories', withOnly(login, draft), {
      query: { upsert: Boolean(current) },
    });
  const identity: ControlSpecs = isTemplate
    ? {
        url: {
          label: 'URL prefix',
          required: true,
          wide: true,
          hint: 'Repositories below it use these credentials, unless they have their own.',
        },
      }
    : {
        repo: {
          label: 'URL',
          required: true,
          wide: true,
          disabled: Boolean(current),
          placeholder: 'https://git.example.com/team/shop.git',
        },
        name: { label: 'Name', hint: 'A Helm repository needs one.' },
        project: { label: 'Project', suggestions, disabled: Boolean(current), hint: 'Empty for all projects.' },
      };
  const title = current ? 'Edit the repository' : isTemplate ? 'New credential template' : 'Connect a repository';
  const first = current && {
    ...current,
    connectionState: undefined,
    ...(current.inheritedCreds && { inheritedCreds: undefined, username: undefined }),
  };
  return (
    <FormPanel
      title={title}
      submit={current || isTemplate ? 'Save' : 'Connect'}
      first={first ?? { type: 'git' }}
      save={save}
      onClose={onClose}
    >
      {current && (
        <Notice tone="info">
          Stored passwords and keys are never shown. Enter them again, since saving replaces them.
        </Notice>
      )}
      <Controls at={[]} specs={identity} />
      <div className="field-columns">
        <TypeField />
        <Field label="Log in with">
          <Select options={LOGIN_OPTIONS} value={login} onChange={({ target }) => setLogin(target.value as Login)} />
        </Field>
      </div>
      <Controls at={[]} specs={LOGINS[login].specs} />
      <MoreControls title="Connection" at={[]} specs={{ ...CONNECTION, ...(!isTemplate && OF_ONE) }} />
    </FormPanel>
  );
}

function TypeField(): ReactNode {
  const [type, setType] = useValueAt(['type']);
  return (
    <Field label="Type">
      <Select options={TYPES} value={textOf(type) || 'git'} onChange={({ target }) => setType(target.value)} />
    </Field>
  );
}
