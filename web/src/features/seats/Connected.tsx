export function Connected({ devices }: { devices: number }) {
  return devices ? (
    <span class="chip good">Connected{devices > 1 && ` ×${devices}`}</span>
  ) : (
    <span class="muted small">Away</span>
  );
}
