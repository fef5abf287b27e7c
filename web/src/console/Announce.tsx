import { useKept } from "../connection/hooks";
import { CommandForm } from "../widgets/Do";
import { TextField } from "../widgets/fields";
import { Opener } from "../widgets/Sheet";

export function Announce() {
  const [text, setText] = useKept("news", "");
  return (
    <Opener title="Tell the room" button="News">
      {(close) => (
        <CommandForm
          command={text.trim() ? { type: "news.announce", text } : null}
          submit="Announce"
          draft="news"
          onDone={close}
        >
          <TextField
            long
            label="Shown on the projector and every phone"
            value={text}
            onChange={setText}
          />
        </CommandForm>
      )}
    </Opener>
  );
}
