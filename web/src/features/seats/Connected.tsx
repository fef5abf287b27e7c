import { tr } from "../../i18n";

export function Connected({ devices }: { devices: number }) {
  return devices ? (
    <span class="chip good">
      {tr("Connected")}
      {devices > 1 && ` ×${devices}`}
    </span>
  ) : (
    <span class="muted small">{tr("Away")}</span>
  );
}
