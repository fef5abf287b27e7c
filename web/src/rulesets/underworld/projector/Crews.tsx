import { useClient } from "../../../connection";
import { tr, trn } from "../../../i18n";
import { dotted, Flag } from "../../../widgets";
import { RepTrack } from "../marks";
import { MODES, useLore } from "../terms";

const ROOMY = 6;

/** Every crew, the best known first. */
export function WallCrews() {
  const { records } = useClient();
  const lore = useLore();
  const fame = (id: string) => records.get("renown", id)?.fame ?? 0;
  const crews = records.all("faction").sort((a, b) => fame(b.id) - fame(a.id));
  return (
    <ul class={`wall-list wall-crews ${crews.length > ROOMY ? "crowded" : ""}`}>
      {crews.map((crew) => {
        const renown = records.get("renown", crew.id);
        const wars = records.all("tie", { faction: crew.id, attitude: "war" });
        const facts = [
          lore.name("types", crew.type),
          renown?.jobs && trn("{count} job done", "{count} jobs done", renown.jobs),
          renown?.fallen && trn("{count} fallen", "{count} fallen", renown.fallen),
        ];
        return (
          <li key={crew.id} style={{ borderColor: crew.colour }}>
            <h2>
              <Flag of={crew} />
            </h2>
            <strong data-mode={crew.mode}>{MODES[crew.mode]}</strong>
            <p class="muted">
              {dotted(...facts)}
              {wars.length > 0 && (
                <span class="at-war">
                  {" "}
                  ·{" "}
                  {tr("at war with {enemies}", {
                    enemies: wars.map(({ name }) => name).join(", "),
                  })}
                </span>
              )}
            </p>
            <RepTrack of={renown} />
          </li>
        );
      })}
    </ul>
  );
}

export function CrewsInShort() {
  const crews = useClient().records.all("faction");
  return (
    <ul class="chips wall-facts">
      {crews.map((crew) => (
        <li key={crew.id}>
          <Flag of={crew} /> <small class="muted">{MODES[crew.mode]}</small>
        </li>
      ))}
    </ul>
  );
}
