import type { PageProps } from "../page";

export function DebriefPage(_props: PageProps) {
  return null;
}
