import type { PageProps } from "../page";

export function RehearsalPage(_props: PageProps) {
  return null;
}
