import './plan.css';
import { GitPullRequest } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Loaded, Page, State } from '../ui/index.ts';
import { PlanForm } from './plan-form.tsx';
import { PlanReport } from './plan-report.tsx';
import { usePlan, type PlanInputs } from './use-plan.ts';

export function PlanScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const read = (name: string): string => params.get(name) ?? '';
  const inputs = { repo: read('repo'), revision: read('revision'), into: read('into') };
  const plan = usePlan(inputs);
  const ask = (next: PlanInputs): void => {
    if (JSON.stringify(next) === JSON.stringify(inputs)) plan.reload();
    else setParams(Object.entries({ ...next }).filter(([, value]) => value));
  };
  return (
    <Page title="Plan">
      <PlanForm key={params.toString()} inputs={inputs} isBusy={plan.isBusy} onSubmit={ask} />
      {inputs.repo && inputs.revision ? (
        <Loaded from={plan}>{(report) => <PlanReport plan={report} />}</Loaded>
      ) : (
        <State kind="empty" icon={GitPullRequest} title="See what a merge would do">
          Name a repository and a branch. Every application that it would change is listed, and nothing is written.
        </State>
      )}
    </Page>
  );
}
