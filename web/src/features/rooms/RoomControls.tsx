import { type Kinds, useClient, useEdits } from "../../connection";
import { tr } from "../../i18n";
import { CommandButton, ListItem, ListSection, Opener, Section, TimeLeft } from "../../widgets";
import { Choice, NameField, optionsIn, Stepper } from "../../widgets/fields";
import { CommandForm, formOf, useStoredForm } from "../../widgets/forms";
import { TextForm } from "../../widgets/TextForm";
import { byName } from "../../widgets/words";
import { hasANewspaper } from "../press/articles";
import { newsIn, type Room } from "./rooms";

type Seat = Kinds["seat"];

const VIEWS: Record<Room["shows"], string> = {
  game: tr("The game"),
  news: tr("Its news"),
  press: tr("The newspaper"),
};

const SHOWS: typeof VIEWS = {
  game: tr("Shows the game"),
  news: tr("Shows its news"),
  press: tr("Shows the newspaper"),
};

/** Each projector and its room, once there are several or one has a room. */
export function Rooms() {
  const { records } = useClient();
  const screens = records.seats({ role: "screen" });
  if (screens.length < 2 && !records.one("projector_room")) return null;
  return (
    <ListSection title={tr("Rooms")}>
      {screens.sort(byName).map((seat) => {
        const room = records.get("projector_room", seat.id);
        return (
          <ListItem
            key={seat.id}
            title={room?.name ?? seat.name}
            note={room ? SHOWS[room.shows] : tr("No room of its own")}
          >
            {room?.ends_at && <TimeLeft of={{ ends_at: room.ends_at }} />}
            <RoomOpener seat={seat} />
          </ListItem>
        );
      })}
    </ListSection>
  );
}

export function RoomOpener({ seat }: { seat: Seat }) {
  const room = useClient().records.get("projector_room", seat.id);
  return (
    <Opener
      class="plain small"
      title={tr("The room of {projector}", { projector: seat.name })}
      about={seat.name}
      verb={tr("Room…")}
    >
      <Setting seat={seat} room={room} />
      {room && (
        <>
          <RoomNews room={room} />
          <Countdown room={room} />
          <CommandButton closes class="plain" command={{ type: "room.clear", seat: seat.id }}>
            {tr("Take its room away")}
          </CommandButton>
        </>
      )}
    </Opener>
  );
}

function Setting({ seat, room }: { seat: Seat; room?: Room }) {
  const { records } = useClient();
  const key = `room:${seat.id}`;
  const saved = { name: room?.name ?? "", shows: room?.shows ?? "game" };
  const [{ name, shows }, field] = formOf<typeof saved>(useEdits(key, saved));
  const views = optionsIn(VIEWS).filter(({ id }) => id !== "press" || hasANewspaper(records));
  const changed = name !== saved.name || shows !== saved.shows;
  return (
    <CommandForm
      command={changed && name.trim() && { type: "room.set", seat: seat.id, name, shows }}
      staysOpen
      submit={room ? tr("Save") : tr("Give it this room")}
      draft={key}
    >
      <NameField label={tr("The room’s name")} hint={tr("The cellar")} {...field("name")} />
      <Choice label={tr("It shows")} options={views} {...field("shows")} />
    </CommandForm>
  );
}

function RoomNews({ room }: { room: Room }) {
  const [latest] = newsIn(useClient().records, room);
  return (
    <Section title={tr("News")}>
      {latest && <p class="ruled prose">{latest.text}</p>}
      <TextForm
        staysOpen
        draft={`room-news:${room.id}`}
        label={tr("Shown on this projector alone")}
        command={(text) => ({ type: "room.announce", seat: room.id, text })}
        submit={tr("Announce")}
      />
    </Section>
  );
}

function Countdown({ room: { id: seat, countdown, ends_at } }: { room: Room }) {
  const [{ title, minutes }, field] = useStoredForm(`room-countdown:${seat}`, {
    title: "",
    minutes: 5,
  });
  return (
    <Section title={tr("Countdown")}>
      {ends_at === null ? (
        <CommandForm
          command={{ type: "room.countdown", seat, title: title.trim() || undefined, minutes }}
          staysOpen
          submit={tr("Start the countdown")}
        >
          <NameField
            label={tr("What it counts down to")}
            hint={tr("Time left")}
            {...field("title")}
          />
          <Stepper label={tr("Minutes")} least={1} {...field("minutes")} />
        </CommandForm>
      ) : (
        <div class="row">
          <strong class="grow">
            {countdown} <TimeLeft of={{ ends_at }} />
          </strong>
          <CommandButton command={{ type: "room.countdown", seat }}>
            {tr("Take it down")}
          </CommandButton>
        </div>
      )}
    </Section>
  );
}
