import { useFetch } from "../connection";
import { LANGUAGE, tr } from "../i18n";
import { Select } from "../widgets/fields";
import type { LanguageList } from "./protocol";

const COOKIE = "roundkeeper_language";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The language of the organiser's own pages, in this browser. It changes no game's. */
export function LanguageSwitch() {
  const languages = useFetch<LanguageList>("/languages").data?.languages ?? [];
  // Its place is kept meanwhile, or the links beside it would jump.
  return (
    <div class="language-switch">
      {languages.length > 1 && (
        <Select
          bare
          label={tr("The language of these pages")}
          options={languages}
          value={LANGUAGE}
          onChange={switchTo}
        />
      )}
    </div>
  );
}

function switchTo(language: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: `cookieStore` is missing on plain http
  document.cookie = `${COOKIE}=${language}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  // A language in the address would overrule the cookie.
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
  location.reload();
}
