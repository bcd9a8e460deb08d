// Lists as values of Facts. Each is false when it is empty, so that its line is left out.
import { ANNOTATIONS } from '@windlass/model';
import type { ReactNode } from 'react';
import { Badge, ExternalLink } from '../../ui/index.ts';

export interface Links {
  items?: { title: string; url: string; description?: string }[];
}

export function lines(items: readonly ReactNode[] = []): ReactNode {
  return items.length > 0 && items.map((item, index) => <div key={index}>{item}</div>);
}

export function codeLines(texts: readonly string[] = []): ReactNode {
  return lines(texts.map((text) => <code>{text}</code>));
}

export function linkLines(urls: readonly string[] = [], { items = [] }: Links = {}): ReactNode {
  return lines([
    ...urls.map((url) => <ExternalLink href={url} />),
    ...items.map(({ title, url, description }) => (
      <>
        <ExternalLink href={url}>{title}</ExternalLink> <span className="muted">{description}</span>
      </>
    )),
  ]);
}

export function labelBadges(labels: Record<string, string> = {}): ReactNode {
  const texts = Object.entries(labels).map(([key, value]) => `${key}=${value}`);
  return (
    texts.length > 0 && (
      <div className="row">
        {texts.map((text) => (
          <Badge key={text} title={text}>
            {text}
          </Badge>
        ))}
      </div>
    )
  );
}

export function annotationLines(annotations: Record<string, string> = {}): ReactNode {
  const entries = Object.entries(annotations).filter(([key]) => key !== ANNOTATIONS.lastApplied);
  return codeLines(entries.map(([key, value]) => `${key}: ${value}`));
}
