import pytest

from roundkeeper.common.refusal import Refusal


def check_forbidden(player, cast, command, roles):
    """`cast` has someone for each role."""
    game = player.game
    special = {"countdown.end": {"records": []}, "game.set_up": {}}
    for role in roles:
        codes = set()
        for _ in range(10):
            fields = special[command] if command in special else player.move(command)[1]
            with pytest.raises(Refusal) as refusal:
                game.preview(cast[role], command, **fields)
            codes |= {refusal.value.code, game.refused(cast[role], command, **fields).code}
        assert codes - {"malformed"} == {"unauthorised" if role == "revoked" else "forbidden"}
