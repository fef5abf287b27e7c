import { type Figure, useClient } from "../../connection";
import { number, tr, trc } from "../../i18n";
import { Icon, outOf, Pips, Prose, TimeLeft } from "../../widgets";
import { ClockFace } from "../clocks/ClockFace";
import { FactionFlag } from "../factions/FactionFlag";
import { AnyDie } from "./AnyDie";
import type { Panel } from "./panels";
import "./panels.css";

const MOST_PIPS = 10;

/** All of a panel but its title and its moves. */
export function PanelBody({ of: { text, figures, dice, cards, ends_at } }: { of: Panel }) {
  const faces = dice
    .map(({ face, sides }) => tr("{face} on a d{sides}", { face, sides }))
    .join(", ");
  return (
    <>
      {typeof ends_at === "number" && (
        <p class="panel-timer">
          <Icon name="hourglass" /> <TimeLeft of={{ ends_at }} />
        </p>
      )}
      {dice.length > 0 && (
        <span
          key={faces}
          class="dice rolled"
          role="img"
          aria-label={tr("Rolled {faces}", { faces })}
        >
          {dice.map((die, index) => (
            <AnyDie key={index} {...die} />
          ))}
        </span>
      )}
      {cards.length > 0 && (
        <ul class="row panel-cards" aria-label={trc("playing cards", "Cards")}>
          {cards.map((card, index) => (
            <li key={index} class={lookOf(card)}>
              {card.face}
            </li>
          ))}
        </ul>
      )}
      {text && <Prose text={text} />}
      {figures.length > 0 && <Figures class="row panel-figures" of={figures} />}
    </>
  );
}

function lookOf({ face, counts }: Panel["cards"][number]): string {
  const looks = [counts && "counts", /[♥♦]/.test(face) && "red", face.length <= 3 && "brief"];
  return looks.filter(Boolean).join(" ");
}

export function Whose({ of: panel }: { of: Panel }) {
  const { records } = useClient();
  return (
    <>
      <FactionFlag id={panel.faction} /> <bdi>{records.nameOf("seat", panel.seat)}</bdi>
    </>
  );
}

export function Figures(props: { of: Figure[]; class: string }) {
  return (
    <ul class={props.class}>
      {props.of.map((figure, index) => (
        <li key={index} data-figure={figure.label}>
          {figure.label} <Amount {...figure} />
        </li>
      ))}
    </ul>
  );
}

export function inFigures({ value, of }: Figure): string {
  return `${number(value).replace("-", "−")}${of ? `/${number(of)}` : ""}`;
}

function Amount(figure: Figure) {
  const { label, value, of, clock } = figure;
  const fits = of && value >= 0 && value <= of;
  if (fits && !clock && of <= MOST_PIPS) {
    return <Pips filled={value} of={of} label={outOf(value, of)} />;
  }
  return (
    <>
      {fits && clock && <ClockFace clock={{ id: "", name: label, filled: value, segments: of }} />}{" "}
      <b>{inFigures(figure)}</b>
    </>
  );
}
