import './page.css';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';

interface PageProps {
  title: string;
  /** The pages above this one. */
  crumbs?: readonly { label: string; to: string }[];
  /** Beside the title: badges, a count. */
  meta?: ReactNode;
  actions?: ReactNode;
  /** A row under the header, which stays when the body scrolls. */
  toolbar?: ReactNode;
  /** The body gets no padding and does not scroll: its children divide the height among them. */
  fill?: boolean;
  /** Keeps the body to the width of a form. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, crumbs = [], meta, actions, toolbar, fill, narrow, children }: PageProps): ReactNode {
  return (
    <div className="page">
      <title>{`${title} · Windlass`}</title>
      <header className="page-header">
        <div className="page-title">
          {crumbs.map(({ label, to }) => (
            <Link key={to} to={to} className="page-crumb">
              {label}
            </Link>
          ))}
          <h1 className="truncate">{title}</h1>
          {meta}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {toolbar && <div className="page-toolbar row">{toolbar}</div>}
      <div className={fill ? 'page-fill' : `page-body stack ${narrow ? 'page-narrow' : ''}`}>{children}</div>
    </div>
  );
}

export function Card({
  title,
  actions,
  children,
}: {
  title?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card">
      {title && (
        <div className="card-header">
          <h2 className="grow">{title}</h2>
          {actions}
        </div>
      )}
      <div className="card-body stack">{children}</div>
    </section>
  );
}

/** Labelled values. One that is undefined, null, false or empty is left out. */
export function Facts({ items }: { items: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="facts">
      {items
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value], index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
