/** `toml` gives the scenario as it stands in the editor, or null while it has problems. */
export function Forecast(_props: { toml: () => Promise<string | null> }) {
  return null;
}
