import { useState } from "preact/hooks";
import { useKept, useLink, usePreview } from "../connection/hooks";
import type { Command, Kinds } from "../connection/protocol";
import { Button } from "../widgets/Do";
import { factionWord } from "../widgets/FactionChoice";
import { TextField } from "../widgets/fields";
import { Opener, Sheet } from "../widgets/Sheet";
import { Contents, PuzzleCard } from "./Finds";
import { useGlimpse, useScanned } from "./scanned";

type Glimpse = Pick<Kinds["prop"], "key" | "name" | "teaser" | "use">;

const USES = {
  once: "Only the first to open it gets what is inside.",
  faction: "Each faction can open it once.",
  always: "It can be opened again and again.",
};

export function PropSheet() {
  const [code, putDown] = useScanned("prop");
  return code ? <InHand key={code} code={code} close={putDown} /> : null;
}

function InHand({ code, close }: { code: string; close: () => void }) {
  const link = useLink();
  const glimpse = useGlimpse<Glimpse>("prop", code);
  const [opened, setOpened] = useState<string | null>(null);
  const found = link.records.get("discovery", opened);
  return (
    <Sheet title={glimpse?.ok ? glimpse.name : "Something found"} onClose={close}>
      {!glimpse && <p class="empty">Taking a closer look…</p>}
      {glimpse?.ok === false && <p class="danger">{glimpse.error.message}</p>}
      {glimpse?.ok && !found && <Closed prop={glimpse} onOpen={setOpened} close={close} />}
      {found && (
        <>
          <Contents text={found.text} results={found.results} />
          {link.records
            .all("puzzle")
            .map((each) => each.at === found.at && <PuzzleCard key={each.id} puzzle={each} />)}
          <p class="muted small">
            Your {factionWord(link.records)} can read this again under Notes.
          </p>
          <Button onClick={close}>Done</Button>
        </>
      )}
    </Sheet>
  );
}

function Closed(props: {
  prop: Glimpse;
  onOpen: (found: string | null) => void;
  close: () => void;
}) {
  const link = useLink();
  const { teaser, use, key } = props.prop;
  const command: Command = { type: "prop.open", key };
  const preview = usePreview(command, [link.game.status, link.me.status, link.refusal]);
  const sending = link.outbox.holds(command);
  const open = async () => {
    const reply = await link.send(command);
    if (reply.ok) props.onOpen(reply.created);
  };
  return (
    <>
      {teaser && <p class="prose">{teaser}</p>}
      <p class={preview?.ok === false ? "danger" : "muted"}>
        {preview?.ok === false
          ? preview.error.message
          : USES[use].replace("faction", factionWord(link.records))}
      </p>
      <div class="row fill">
        <Button onClick={props.close}>Leave it</Button>
        <Button class="primary" off={sending || preview?.ok === false} onClick={open}>
          Open it
        </Button>
      </div>
    </>
  );
}

/** For a phone whose camera will not read it. */
export function TypeProp() {
  const [, setCode] = useKept<string | undefined>("prop", undefined);
  const [typed, setTyped] = useState("");
  return (
    <Opener class="plain small" title="Type a prop’s code" button="Type a code">
      {(close) => (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            close();
            setCode(typed.replace(/[^\w-]/g, "") || undefined);
            setTyped("");
          }}
        >
          <TextField
            verbatim
            label="The code under its QR"
            hint="XXXXX-XXXXX-XXXXX"
            most={40}
            value={typed}
            onChange={setTyped}
          />
          <button type="submit" class="primary">
            Look at it
          </button>
        </form>
      )}
    </Opener>
  );
}
