import './overlays.css';
import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { Form } from './fields.tsx';

interface DialogProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  footer?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  /** Makes it a form, so that Enter and a submit button in the footer work. A click outside then does not close it. */
  onSubmit?: (values: FormData) => void;
  children: ReactNode;
}

type ModalProps = Omit<ComponentProps<'dialog'>, 'onClose'> & { onClose: () => void; closesOutside?: boolean };

/** Open for as long as it is rendered. The browser holds the focus inside, and returns it afterwards. */
export function Modal({ onClose, closesOutside = true, ...rest }: ModalProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // React does not pass `autoFocus` on to the browser, and cannot itself focus what is not yet shown.
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      onCancel={(event) => {
        event.stopPropagation();
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        if (closesOutside && event.target === event.currentTarget) onClose();
      }}
      {...rest}
    />
  );
}

function Sheet({
  kind,
  title,
  subtitle,
  actions,
  footer,
  wide,
  onClose,
  onSubmit,
  children,
}: DialogProps & { kind: string }): ReactNode {
  const titleId = useId();
  const content = (
    <>
      <div className="sheet-header">
        <div className="grow">
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          {subtitle && <div className="muted">{subtitle}</div>}
        </div>
        {actions}
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="sheet-body stack">{children}</div>
      {footer && <div className="sheet-footer">{footer}</div>}
    </>
  );
  return (
    <Modal
      className={`sheet ${kind} ${wide ? 'sheet-wide' : ''}`}
      aria-labelledby={titleId}
      onClose={onClose}
      closesOutside={!onSubmit}
    >
      {onSubmit ? (
        <Form className="sheet-content" onSubmit={onSubmit}>
          {content}
        </Form>
      ) : (
        <div className="sheet-content">{content}</div>
      )}
    </Modal>
  );
}

/** Render it to open it. The focus starts on the element with `data-autofocus`, or else on the title. */
export function Dialog(props: DialogProps): ReactNode {
  return <Sheet kind="dialog" {...props} />;
}

/** A Dialog at the right edge, as high as the window. */
export function SidePanel(props: DialogProps): ReactNode {
  return <Sheet kind="side-panel" {...props} />;
}
