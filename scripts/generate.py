from pathlib import Path

from roundkeeper.rulesets import installed
from scripts.reference import reference
from scripts.typescript import protocol

ROOT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    rulesets = installed().values()
    return {
        ROOT / "web/src/connection/protocol.ts": protocol(rulesets),
        **{ROOT / f"docs/api-{ruleset.id}.md": reference(ruleset) for ruleset in rulesets},
    }


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, encoding="utf-8")
