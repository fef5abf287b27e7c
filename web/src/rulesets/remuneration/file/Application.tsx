import { useLayoutEffect, useRef } from "preact/hooks";
import { type Kinds, useClient, useEdits, useQuery } from "../../../connection";
import { rich, tr } from "../../../i18n";
import { Button, Tabs } from "../../../widgets";
import { Choice, NameField, Select } from "../../../widgets/fields";
import { CommandForm, Form, type FormState, formOf } from "../../../widgets/forms";
import type { Background } from "../protocol";
import { credits, DATA_FIELDS, type File, reach, useHandbook, useShownName } from "../terms";
import {
  DATA,
  type Draft,
  draftOf,
  type Notes,
  PARTS,
  type Part,
  pricedPart,
  sheetOf,
} from "./draft";

type StepProps = { form: FormState<Draft> };

interface Props {
  seat: string;
  /** The character to start from. One who has seen play is only amended. */
  from?: File;
}

export function applicationKey(seat: string, from: File | undefined): string {
  return `application ${seat} ${from?.account.file ?? ""}`;
}

export function Application({ seat, from }: Props) {
  const { me, online } = useClient();
  const key = applicationKey(seat, from);
  const form = formOf(useEdits(key, draftOf(from?.character.sheet)));
  const [draft, field, set] = form;
  const amending = Boolean(from?.character.tried);
  const { answers } = useQuery({ type: "character.bill", sheet: pricedPart(draft) }, "bill");
  // Offline, the last bill may be for other choices.
  const bill = online ? answers?.[0] : undefined;
  const pages = [
    ...(!amending || me.role === "gm" ? PARTS : []).map((part) => ({
      id: part,
      name: DATA_FIELDS[part],
      content: <DataStep key={part} part={part} form={form} />,
    })),
    { id: "notes", name: tr("Notes"), content: <NotesStep form={form} /> },
    {
      id: "kit",
      name: tr("Kit"),
      content: <KitStep form={form} amending={amending} bill={bill} />,
    },
  ];
  const [page, next] = pages.slice(draft.step);
  const top = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page starts at its top
  useLayoutEffect(() => top.current?.closest(".dialog-body")?.scrollTo(0, 0), [draft.step]);

  const owed = !amending && (
    <p class="priced running-debt" role="status">
      {tr("Debt so far")} <b class="typed">{bill ? credits(bill.total) : "…"}</b>
    </p>
  );
  const body = (
    <>
      <div ref={top} class="application">
        <Tabs
          label={tr("Parts of the form")}
          tabs={pages}
          current={page?.id ?? ""}
          onChange={(id) => set({ step: pages.findIndex((each) => each.id === id) })}
        />
      </div>
      {draft.step === 0 && <NameField label={tr("Name")} {...field("name")} />}
      {page?.content}
    </>
  );
  return next ? (
    <Form onSubmit={() => set({ step: draft.step + 1 })}>
      {body}
      <div class="form-foot">
        {owed}
        <button type="submit" class="primary">
          {tr("Next: {page}", { page: next.name })}
        </button>
      </div>
    </Form>
  ) : (
    <CommandForm
      command={{ type: "character.write", seat, sheet: sheetOf(draft) }}
      draft={key}
      note={owed}
      submit={amending ? tr("Amend the file") : tr("Sign it")}
    >
      {body}
    </CommandForm>
  );
}

const YOURS: Record<Part, string> = {
  species: tr("Your Species"),
  history: tr("Your History"),
  job: tr("Your Job"),
};

function DataStep({ part, form: [draft, field, set] }: StepProps & { part: Part }) {
  const shown = useShownName();
  const options: Background[] = useHandbook()[DATA[part]];
  const chosen = options.find(({ name }) => name === draft[part]);
  const priced = (among: { name: string; text: string; debt: number }[], brief?: string) => ({
    options: among.map((each) => ({ ...each, id: each.name })),
    show: ({ name, text, debt }: (typeof among)[number]) => (
      <>
        <span class="priced">
          <b>{shown(name)}</b> <span class="typed">{credits(debt)}</span>
        </span>
        {(!brief || brief === name) && <small>{text}</small>}
      </>
    ),
  });
  return (
    <>
      <Choice
        class="long"
        label={YOURS[part]}
        {...priced(options, chosen?.name)}
        value={draft[part]}
        onChange={(name) => set({ [part]: name, [`${part}_trait`]: "" })}
      />
      {chosen && (
        <Choice
          class="long traits"
          label={tr("One Trait. It takes the Difficulty out of what it fits")}
          {...priced(chosen.traits)}
          {...field(`${part}_trait`)}
        />
      )}
    </>
  );
}

const BLANKS: Record<Notes, string[]> = {
  features: [
    tr("A Feature that people notice"),
    tr("A second Feature"),
    tr("A third Feature, if you like"),
  ],
  qualities: [tr("A Quality that you have"), tr("A second Quality"), tr("A Quality that you lack")],
  motivations: [
    tr("A Motivation that drives you"),
    tr("A second Motivation"),
    tr("A Motivation that does not"),
  ],
};

const SUGGEST: Record<Notes, string> = {
  features: tr("Suggest Features"),
  qualities: tr("Suggest Qualities"),
  motivations: tr("Suggest Motivations"),
};

function NotesStep({ form: [draft, , set] }: StepProps) {
  const handbook = useHandbook();
  return (Object.keys(BLANKS) as Notes[]).map((notes) => {
    const words = draft[notes];
    const put = (at: number, word: string) =>
      set({ [notes]: words.map((each, index) => (index === at ? word : each)) });
    const free = words.findIndex((each) => !each.trim());
    return (
      <div key={notes} class="stack tight">
        {BLANKS[notes].map((label, at) => (
          <NameField
            key={label}
            label={label}
            value={words[at] ?? ""}
            onChange={(word) => put(at, word)}
          />
        ))}
        <details>
          <summary>{SUGGEST[notes]}</summary>
          <div class="chips suggestions">
            {handbook[notes].map((word) => (
              <Button
                key={word}
                pressed={words.includes(word)}
                off={free < 0 && !words.includes(word)}
                onClick={() =>
                  words.includes(word) ? put(words.indexOf(word), "") : put(free, word)
                }
              >
                {word}
              </Button>
            ))}
          </div>
        </details>
      </div>
    );
  });
}

const KEEPSAKES = {
  trinket: { pick: tr("Your Trinket"), write: tr("Or write a Trinket of your own") },
  patch: { pick: tr("Your Patch"), write: tr("Or write a Patch of your own") },
};

function KitStep({
  form: [draft, field],
  amending,
  bill,
}: StepProps & { amending: boolean; bill?: Kinds["bill"] }) {
  const handbook = useHandbook();
  const shown = useShownName();
  const job = handbook.jobs.find(({ name }) => name === draft.job);
  const pick = (part: keyof typeof KEEPSAKES, list: string[]) => (
    <div class="stack tight">
      <Select
        label={KEEPSAKES[part].pick}
        none={draft[part] ? tr("Your own") : amending ? tr("Keep it") : tr("Roll for it")}
        options={list.map((each, index): [string, string] => [each, `${index + 1}. ${each}`])}
        {...field(part)}
        value={list.includes(draft[part]) ? draft[part] : ""}
      />
      <NameField label={KEEPSAKES[part].write} {...field(part)} />
    </div>
  );
  if (amending) return pick("patch", handbook.patches);
  return (
    <>
      {job && (
        <p>
          {rich(
            "You are issued with: <b>{tool}</b> ({ranges}), <b>{suit}</b> and <b>{thing}</b>. You start with full Calm.",
            {
              tool: job.tool.name,
              ranges: reach(job.tool),
              suit: job.suit.name,
              thing: job.thing.name,
            },
          )}
        </p>
      )}
      {pick("trinket", handbook.trinkets)}
      {pick("patch", handbook.patches)}
      <ul class="paper" aria-label={tr("Your bill")}>
        {bill?.charges.map(({ words, debt }, index) => (
          <li key={index} class="priced small">
            {shown(words)} <span class="typed">{credits(debt)}</span>
          </li>
        ))}
        <li class="muted small">{tr("Payable for life.")}</li>
      </ul>
    </>
  );
}
