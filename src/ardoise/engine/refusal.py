"""The one error that users are meant to read."""

from typing import Any

from ardoise.locale import Language, Message, _


class Refusal(ValueError):
    """Input or a move that cannot be taken.

    `code` is for programs and never changes; `message` is for people; `where` shows the place, such as `cells=[3, 7]`.
    """

    def __init__(self, code: str, message: Message, **where: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.where = where

    def __str__(self) -> str:
        return self.message.render()

    def __reduce__(self) -> tuple[object, ...]:
        """Pickled without `__init__`, to which a subclass may give other arguments."""
        return type(self).__new__, (type(self), *self.args), vars(self)

    def to_json(self, lang: Language = "en") -> dict[str, object]:
        return {"code": self.code, "message": self.message.render(lang), **self.where}


def not_found() -> Refusal:
    return Refusal("not-found", _("There is nothing at this address."))
