import { tr } from "../../../i18n";

export function roundName(round: number): string {
  return round ? tr("Round {round}", { round }) : tr("Before the game");
}
