import type { ComponentChildren } from "preact";

interface Props {
  headings: ComponentChildren[];
  class?: string;
  /** The rows come in `<tbody>` groups of their own. */
  grouped?: boolean;
  children: ComponentChildren;
}

export function Table({ headings, grouped, children, ...table }: Props) {
  return (
    <table {...table}>
      <thead>
        <tr>
          {headings.map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {grouped ? children : <tbody>{children}</tbody>}
    </table>
  );
}
