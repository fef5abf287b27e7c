"""Problems that are mended one way in a scenario's file, and another in the editor."""


class Reworded(str):
    """A problem's words for a file, which bring along those for a form."""

    on_a_form: str


def reworded(in_a_file: str, on_a_form: str) -> str:
    """A problem's words, where those for a file speak of keys or ids that the editor hides."""
    words = Reworded(in_a_file)
    words.on_a_form = on_a_form
    return words
