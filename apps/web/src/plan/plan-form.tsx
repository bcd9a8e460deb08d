import type { Repository } from '@windlass/model';
import type { ReactNode } from 'react';
import { useApi } from '../api/index.ts';
import { Button, Field, Form, Input } from '../ui/index.ts';
import type { PlanInputs } from './use-plan.ts';

interface PlanFormProps {
  inputs: PlanInputs;
  isBusy: boolean;
  onSubmit: (inputs: PlanInputs) => void;
}

export function PlanForm({ inputs, isBusy, onSubmit }: PlanFormProps): ReactNode {
  const registered = useApi<{ items?: Repository[] | null }>('/api/v1/repositories', { freshMs: Infinity }).data?.items;
  const repos = registered?.filter(({ type }) => !type || type === 'git').map(({ repo }) => repo);
  const submit = (values: FormData): void => {
    const read = (name: string): string => (values.get(name) as string).trim();
    onSubmit({ repo: read('repo'), revision: read('revision'), into: read('into') });
  };
  return (
    <Form className="plan-form" onSubmit={submit}>
      <Field label="Repository">
        <Input name="repo" required defaultValue={inputs.repo} suggestions={repos ?? []} placeholder="https://…" />
      </Field>
      <Field label="Revision">
        <Input name="revision" required defaultValue={inputs.revision} placeholder="A branch, commit or ref" />
      </Field>
      <Field label="Merged into">
        <Input name="into" defaultValue={inputs.into} placeholder="The default branch" />
      </Field>
      <Button type="submit" variant="primary" busy={isBusy}>
        Plan
      </Button>
    </Form>
  );
}
