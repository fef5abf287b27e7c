import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../i18n";
import { Icon, type IconName } from "./Icon";

export interface Tab {
  /** What the code and a stored choice know it by, in any language. */
  id: string;
  name: string;
  icon?: IconName;
  waiting?: number;
}

export interface TabPage extends Tab {
  content: ComponentChildren;
}

interface Props {
  label: string;
  tabs: Tab[];
  current: string;
  onChange: (id: string) => void;
}

export function Tabs({ label, tabs, current, onChange }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ id, name, icon, waiting }) => (
        <button
          key={id}
          type="button"
          aria-current={id === current || undefined}
          onClick={() => onChange(id)}
        >
          {icon && <Icon name={icon} />}
          {name}
          {!!waiting && (
            <span class="badge">
              {waiting}
              <span class="unseen">{tr("waiting")}</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}

/** Tabs, with the chosen one's page under them. */
export function TabbedPages({ label, pages }: { label: string; pages: TabPage[] }) {
  const [current, setCurrent] = useState(pages[0]?.id ?? "");
  return (
    <>
      <Tabs label={label} tabs={pages} current={current} onChange={setCurrent} />
      {pages.find(({ id }) => id === current)?.content}
    </>
  );
}
