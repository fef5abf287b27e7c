import type { PageProps } from "../page";

export function Roster(_props: PageProps) {
  return null;
}
