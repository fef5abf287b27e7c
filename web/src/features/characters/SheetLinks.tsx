import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { LinkButton } from "../../widgets";

/** A crew's or a character's sheet, on paper and as a file for another game. */
export function SheetLinks({ sheet }: { sheet: string }) {
  const { seat, onlooking } = useClient();
  if (onlooking) return null;
  const link = (ending: string) => `/api/v1/sheets/${sheet}.${ending}?seat=${seat}`;
  return (
    <div class="row fill">
      <LinkButton href={`${link("pdf")}&paper=${usualPaper()}`}>{tr("Print the sheet")}</LinkButton>
      <a class="button" href={link("json")} download="">
        {tr("Save for another game")}
      </a>
    </div>
  );
}

export function usualPaper(): "a4" | "letter" {
  return /-(US|CA|MX|PH|CL|CO)$/i.test(navigator.language) ? "letter" : "a4";
}
