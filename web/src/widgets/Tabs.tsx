import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../i18n";
import { Icon, type IconName } from "./Icon";

export interface Tab {
  name: string;
  icon?: IconName;
  waiting?: number;
}

interface Props {
  label: string;
  tabs: Tab[];
  current: string;
  onChange: (name: string) => void;
}

export function Tabs({ label, tabs, current, onChange }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ name, icon, waiting }) => (
        <button
          key={name}
          type="button"
          aria-current={name === current || undefined}
          onClick={() => onChange(name)}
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
export function TabbedPages(props: { label: string; pages: Record<string, ComponentChildren> }) {
  const { label, pages } = props;
  const tabs = Object.keys(pages).map((name) => ({ name }));
  const [current, setCurrent] = useState(tabs[0]?.name ?? "");
  return (
    <>
      <Tabs label={label} tabs={tabs} current={current} onChange={setCurrent} />
      {pages[current]}
    </>
  );
}
