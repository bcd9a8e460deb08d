import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { TONE_ICONS } from '../../ui/notice.tsx';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { explain } from './causes.ts';

export function VerdictBanner(): ReactNode {
  const { tone, sentence, detail, next } = explain(useApplication());
  const [, show] = useUrlParams();
  const Icon = TONE_ICONS[tone];
  return (
    <section className={`app-verdict tone-${tone}`} aria-label="What is going on">
      <Icon />
      <div className="grow" role="status">
        <strong>{sentence}</strong>
        {detail && <p className="app-verdict-detail">{detail}</p>}
      </div>
      {next && (
        <Button small onClick={() => show(next.params)}>
          {next.label}
          <ArrowRight />
        </Button>
      )}
    </section>
  );
}
