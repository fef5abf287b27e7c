import { Icon } from "../widgets/Icon";

export function Warnings({ of }: { of: (string | null | undefined)[] }) {
  const warnings = of.filter(Boolean);
  return warnings.length ? (
    <div class="warning" role="alert">
      <Icon name="warning" />
      <div class="stack tight">
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
    </div>
  ) : null;
}
