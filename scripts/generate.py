from pathlib import Path

from roundkeeper.rulesets import installed
from scripts.kit_reference import kit_reference
from scripts.reference import reference
from scripts.scenario_reference import scenario_reference
from scripts.typescript import common_protocol, own_protocol

ROOT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    files = {ROOT / "web/src/connection/protocol.ts": common_protocol()}
    files[ROOT / "docs/api-kit.md"] = kit_reference()
    for ruleset in installed().values():
        # Any other is a package of its own.
        if (ROOT / "server/roundkeeper/rulesets" / ruleset.id).is_dir():
            files[ROOT / f"web/src/rulesets/{ruleset.id}/protocol.ts"] = own_protocol(ruleset)
            files[ROOT / f"docs/api-{ruleset.id}.md"] = reference(ruleset)
            files[ROOT / f"docs/api-scenario-{ruleset.id}.md"] = scenario_reference(ruleset)
    return files


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, encoding="utf-8")
