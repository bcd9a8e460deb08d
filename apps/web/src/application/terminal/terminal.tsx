import '@xterm/xterm/css/xterm.css';
import './terminal.css';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal as Xterm } from '@xterm/xterm';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { apiUrl, type Query } from '../../api/index.ts';
import { Button, Notice } from '../../ui/index.ts';

const ENDINGS = {
  refused: 'No terminal could be opened. The server may be away, or the container may have no shell.',
  closed: 'The session has ended.',
};

type Ending = keyof typeof ENDINGS;

export function Terminal({ query }: { query: Query }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [ending, setEnding] = useState<Ending>();
  const url = apiUrl('/terminal', query);
  useEffect(() => {
    setEnding(undefined);
    return host.current ? connect(host.current, url, setEnding) : undefined;
  }, [url, attempt]);
  return (
    <>
      {ending && (
        <Notice
          tone="warning"
          action={
            <Button small onClick={() => setAttempt(attempt + 1)}>
              Connect again
            </Button>
          }
        >
          {ENDINGS[ending]}
        </Notice>
      )}
      <div className="app-terminal">
        <div ref={host} />
      </div>
      <p className="field-hint">Shift+Tab leaves the terminal.</p>
    </>
  );
}

/** Returns the way to end the session. */
function connect(host: HTMLElement, url: string, onEnd: (ending: Ending) => void): () => void {
  const { fontFamily, fontSize, color, backgroundColor } = getComputedStyle(host);
  const terminal = new Xterm({
    fontFamily,
    fontSize: parseFloat(fontSize),
    lineHeight: 1.25,
    theme: { foreground: color, background: backgroundColor },
    // A program may print links. They stay text, as xterm would otherwise offer to open them.
    linkHandler: { activate: () => undefined },
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.open(host);
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => !(key === 'Tab' && shiftKey));

  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + url);
  const send = (frame: object): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
  };
  const resize = (): void => {
    fit.fit();
    send({ operation: 'resize', cols: terminal.cols, rows: terminal.rows });
  };
  let ending: Ending = 'refused';
  socket.onopen = () => {
    ending = 'closed';
    resize();
    terminal.focus();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => terminal.write((JSON.parse(data) as { data: string }).data);
  socket.onclose = () => onEnd(ending);
  terminal.onData((data) => send({ operation: 'stdin', data }));
  const resizes = new ResizeObserver(resize);
  resizes.observe(host);

  return () => {
    resizes.disconnect();
    socket.onclose = null;
    socket.close();
    terminal.dispose();
  };
}
