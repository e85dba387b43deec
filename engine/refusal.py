"""The ways to say no. Each has a code for programs and a sentence for people."""

from engine.language import Words


class Refusal(Exception):
    """A request that changed nothing. `message` is a catalogue entry, and `values` fill its gaps."""

    code = "refused"

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message.format(**values))
        self.message = message
        self.values = values

    def sentence(self, words: Words) -> str:
        return words.gettext(self.message, **self.values)


class Illegal(Refusal):
    """The rules don't allow it."""

    code = "illegal"


class Malformed(Refusal):
    """It has the wrong shape, or a value that is not on offer."""

    code = "malformed"
