import { Component, type ReactNode } from 'react';
import { Button, State } from '../ui/index.ts';

interface Props {
  /** A change of this value gives the children another try. */
  resetOn: string;
  children: ReactNode;
}

/** Keeps the navigation alive when a screen throws, or when an upgrade has taken its code away. */
export class CrashBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidUpdate({ resetOn }: Props): void {
    if (this.state.error && resetOn !== this.props.resetOn) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <State
        kind="error"
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {error.message}
      </State>
    );
  }
}
