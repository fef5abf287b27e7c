import { useClient, useNow, useStored } from "../../connection/hooks";
import type { Command } from "../../connection/protocol";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Confirm } from "../../widgets/Confirm";
import { Opener } from "../../widgets/Dialog";
import { Choice, Stepper, TextField } from "../../widgets/fields";
import { TimeLeft } from "../../widgets/Time";
import { stopwatch } from "../../widgets/words";

const MINUTE = 60_000;

export function Announce() {
  const planned = useClient().records.all("planned_news").length;
  const words = <>News {planned > 0 && <span class="badge">{planned}</span>}</>;
  return (
    <Opener title="Tell the room" button={words}>
      {(close) => (
        <>
          <Planned />
          <Write close={close} />
        </>
      )}
    </Opener>
  );
}

function Write({ close }: { close: () => void }) {
  const now = useNow(1_000);
  const [draft, setDraft] = useStored("news", { text: "", minute: null as number | null });
  const { text, minute } = draft;
  const soonest = Math.floor(now / MINUTE) + 1;
  const command: Command =
    minute === null
      ? { type: "news.announce", text }
      : { type: "news.plan", text, at: minute * MINUTE };
  return (
    <CommandForm
      command={text.trim() ? command : null}
      submit={minute === null ? "Announce" : "Plan it"}
      draft="news"
      onDone={close}
    >
      <TextField
        long
        label="Shown on the projector and every phone"
        value={text}
        onChange={(typed) => setDraft({ ...draft, text: typed })}
      />
      <Choice
        bare
        label="When"
        options={["now", "later"]}
        value={minute === null ? "now" : "later"}
        onChange={(when) => setDraft({ ...draft, minute: when === "now" ? null : soonest + 4 })}
      />
      {minute !== null && (
        <>
          <Stepper
            label="At minute of play"
            least={soonest}
            most={soonest + 1_400}
            value={minute}
            onChange={(to) => setDraft({ ...draft, minute: to })}
          />
          <p class="muted small">
            That is in {stopwatch(minute * MINUTE - now)}. Pauses do not count.
          </p>
        </>
      )}
    </CommandForm>
  );
}

function Planned() {
  const planned = useClient().records.all("planned_news");
  planned.sort((a, b) => a.ends_at - b.ends_at);
  return planned.length ? (
    <Section title="Waiting for its time">
      <ul class="list">
        {planned.map((news) => (
          <li key={news.id}>
            <b>{news.held_at === null ? <TimeLeft of={news} /> : "Held"}</b>
            <span class="grow">{news.text}</span>
            <CommandButton class="small" command={{ type: "news.send", planned_news: news.id }}>
              Send now
            </CommandButton>
            <Confirm
              question="Drop this news?"
              loses={`Nobody will hear: ${news.text}`}
              yes="Drop it"
              class="plain small"
              command={{ type: "news.drop", planned_news: news.id }}
            >
              Drop
            </Confirm>
          </li>
        ))}
      </ul>
    </Section>
  ) : null;
}
