import { type Command, useClient, useNow } from "../../connection";
import { tr } from "../../i18n";
import {
  CommandButton,
  Confirm,
  Deadline,
  ListItem,
  ListSection,
  Opener,
  stopwatch,
} from "../../widgets";
import { Choice, optionsIn, Stepper, TextField } from "../../widgets/fields";
import { CommandForm, useStoredForm } from "../../widgets/forms";

const MINUTE = 60_000;

export function Announce() {
  const planned = useClient().records.all("planned_news").length;
  return (
    <Opener title={tr("Tell the room")} button={tr("News")} badge={planned}>
      <Planned />
      <NewsForm />
    </Opener>
  );
}

function NewsForm() {
  const now = useNow(1_000);
  const [draft, field, set] = useStoredForm("news", { text: "", minute: null as number | null });
  const { text, minute } = draft;
  const soonest = Math.floor(now / MINUTE) + 1;
  const command: Command =
    minute === null
      ? { type: "news.announce", text }
      : { type: "news.plan", text, at: minute * MINUTE };
  return (
    <CommandForm
      command={text.trim() && command}
      submit={minute === null ? tr("Announce") : tr("Plan it")}
      draft="news"
    >
      <TextField long label={tr("Shown on the projector and every phone")} {...field("text")} />
      <Choice
        bare
        label={tr("When")}
        options={optionsIn({ now: tr("Now"), later: tr("Later") })}
        value={minute === null ? "now" : "later"}
        onChange={(when) => set({ minute: when === "now" ? null : soonest + 4 })}
      />
      {minute !== null && (
        <>
          <Stepper
            label={tr("At minute of play")}
            least={soonest}
            most={soonest + 1_400}
            {...field("minute")}
          />
          <p class="muted small">
            {tr("That is in {time}. Pauses do not count.", {
              time: stopwatch(minute * MINUTE - now),
            })}
          </p>
        </>
      )}
    </CommandForm>
  );
}

function Planned() {
  const planned = useClient().records.all("planned_news");
  planned.sort((a, b) => a.ends_at - b.ends_at);
  return (
    <ListSection title={tr("Waiting for its time")}>
      {planned.map((news) => (
        <ListItem key={news.id} lead={<Deadline of={news} />} title={news.text}>
          <CommandButton class="small" command={{ type: "news.send", planned_news: news.id }}>
            {tr("Send now")}
          </CommandButton>
          <Confirm
            question={tr("Drop this news?")}
            loses={tr("Nobody will hear: {text}", { text: news.text })}
            yes={tr("Drop it")}
            class="plain small"
            command={{ type: "news.drop", planned_news: news.id }}
          >
            {tr("Drop")}
          </Confirm>
        </ListItem>
      ))}
    </ListSection>
  );
}
