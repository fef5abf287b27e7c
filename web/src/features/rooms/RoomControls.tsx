import { type Kinds, useClient, useEdits, useStored } from "../../connection";
import { CommandButton, ListItem, ListSection, Opener, Section, TimeLeft } from "../../widgets";
import { Choice, NameField, optionsIn, Stepper, TextField } from "../../widgets/fields";
import { CommandForm, formOf, useStoredForm } from "../../widgets/forms";
import { byName } from "../../widgets/words";
import { hasANewspaper } from "../press/articles";
import { newsIn, type Room } from "./rooms";

type Seat = Kinds["seat"];

const VIEWS: Record<Room["shows"], string> = {
  game: "The game",
  news: "Its news",
  press: "The newspaper",
};

/** Each projector and its room, once there are several or one has a room. */
export function Rooms() {
  const { records } = useClient();
  const screens = records.seats({ role: "screen" });
  if (screens.length < 2 && !records.one("projector_room")) return null;
  return (
    <ListSection title="Rooms">
      {screens.sort(byName).map((seat) => {
        const room = records.get("projector_room", seat.id);
        return (
          <ListItem
            key={seat.id}
            title={room?.name ?? seat.name}
            note={room ? `Shows ${VIEWS[room.shows].toLowerCase()}` : "No room of its own"}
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
      title={`The room of ${seat.name}`}
      label={`Room of ${seat.name}`}
      button="Room…"
    >
      <Setting seat={seat} room={room} />
      {room && (
        <>
          <RoomNews room={room} />
          <Countdown room={room} />
          <CommandButton closes class="plain" command={{ type: "room.clear", seat: seat.id }}>
            Take its room away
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
      submit={room ? "Save" : "Give it this room"}
      draft={key}
    >
      <NameField label="The room’s name" hint="The cellar" {...field("name")} />
      <Choice label="It shows" options={views} {...field("shows")} />
    </CommandForm>
  );
}

function RoomNews({ room }: { room: Room }) {
  const key = `room-news:${room.id}`;
  const [text, setText] = useStored(key, "");
  const [latest] = newsIn(useClient().records, room);
  return (
    <Section title="News">
      {latest && <p class="ruled prose">{latest.text}</p>}
      <CommandForm
        command={text.trim() && { type: "room.announce", seat: room.id, text }}
        staysOpen
        submit="Announce"
        draft={key}
      >
        <TextField long label="Shown on this projector alone" value={text} onChange={setText} />
      </CommandForm>
    </Section>
  );
}

function Countdown({ room: { id: seat, countdown, ends_at } }: { room: Room }) {
  const [{ title, minutes }, field] = useStoredForm(`room-countdown:${seat}`, {
    title: "",
    minutes: 5,
  });
  return (
    <Section title="Countdown">
      {ends_at === null ? (
        <CommandForm
          command={{ type: "room.countdown", seat, title: title.trim() || undefined, minutes }}
          staysOpen
          submit="Start the countdown"
        >
          <NameField label="What it counts down to" hint="Time left" {...field("title")} />
          <Stepper label="Minutes" least={1} {...field("minutes")} />
        </CommandForm>
      ) : (
        <div class="row">
          <strong class="grow">
            {countdown} <TimeLeft of={{ ends_at }} />
          </strong>
          <CommandButton command={{ type: "room.countdown", seat }}>Take it down</CommandButton>
        </div>
      )}
    </Section>
  );
}
