import { useState } from "preact/hooks";
import { type Command, useClient, usePreview } from "../../connection";
import { tr } from "../../i18n";
import { Button, CommandButton, Dialog, useCloseDialog } from "../../widgets";
import { hasCrews } from "../factions/FactionChoice";
import { PuzzleCard } from "../puzzles/PuzzleCard";
import { Contents } from "./DiscoveryCard";
import type { PropLookup } from "./protocol";
import { useLookup, useScanned } from "./scanned";

const USES = {
  once: tr("Only the first to open it gets what is inside."),
  faction: tr("Each faction can open it once."),
  crew: tr("Each crew can open it once."),
  always: tr("It can be opened again and again."),
};

export function PropDialog() {
  const [code, clear] = useScanned("prop");
  return code ? <ScannedProp key={code} code={code} close={clear} /> : null;
}

function ScannedProp({ code, close }: { code: string; close: () => void }) {
  const client = useClient();
  const lookup = useLookup<PropLookup>("prop", code);
  const [opened, setOpened] = useState<string | null>(null);
  const found = client.records.get("discovery", opened);
  return (
    <Dialog title={lookup?.ok ? lookup.name : tr("Something found")} onClose={close}>
      {!lookup && <p class="empty">{tr("Taking a closer look…")}</p>}
      {lookup?.ok === false && <p class="danger">{lookup.error.message}</p>}
      {lookup?.ok && !found && <Unopened prop={lookup} onOpen={setOpened} />}
      {found && (
        <>
          <Contents text={found.text} results={found.results} />
          {client.records.all("puzzle", { at: found.at }).map((each) => (
            <PuzzleCard key={each.id} puzzle={each} />
          ))}
          <p class="muted small">
            {hasCrews(client.records)
              ? tr("Your crew can read this again under Notes.")
              : tr("Your faction can read this again under Notes.")}
          </p>
          <Button onClick={close}>{tr("Done")}</Button>
        </>
      )}
    </Dialog>
  );
}

function Unopened(props: { prop: PropLookup; onOpen: (found: string | null) => void }) {
  const close = useCloseDialog();
  const client = useClient();
  const { teaser, use, key } = props.prop;
  const command: Command = { type: "prop.open", key };
  const preview = usePreview(command, [client.game.status, client.me.status, client.refusal]);
  const refusal = preview?.ok === false ? preview.error : undefined;
  return (
    <>
      {teaser && <p class="prose">{teaser}</p>}
      <p class={refusal ? "danger" : "muted"}>
        {refusal?.message ?? USES[use === "faction" && hasCrews(client.records) ? "crew" : use]}
      </p>
      <div class="row fill">
        <Button onClick={close}>{tr("Leave it")}</Button>
        <CommandButton class="primary" off={!!refusal} command={command} onDone={props.onOpen}>
          {tr("Open it")}
        </CommandButton>
      </div>
    </>
  );
}
