import type { ComponentChildren } from "preact";
import type { Command } from "../../connection";
import { rich, tr } from "../../i18n";
import { CommandButton } from "../../widgets";

const MOST_NAMED = 4;

interface Props {
  /** Who gets each result, by its words. */
  results: [words: string, names: string[]][];
  command: Command;
  children: ComponentChildren;
}

/** One tap for several requests that leave a GM no choice. */
export function AllAtOnce({ results, command, children }: Props) {
  const some = results.filter(([, names]) => names.length);
  return (
    <div class="row all-at-once">
      <ul class="grow small">
        {some.map(([words, names]) => (
          <li key={words}>
            {rich("<b>{label}:</b> {value}", {
              label: words,
              value:
                names.length > MOST_NAMED
                  ? tr("{count} of them", { count: names.length })
                  : names.join(", "),
            })}
          </li>
        ))}
      </ul>
      <CommandButton class="primary" command={command}>
        {children}
      </CommandButton>
    </div>
  );
}
