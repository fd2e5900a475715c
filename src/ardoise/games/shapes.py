"""Replies whose shape depends on the game. The OpenAPI document gathers the choices from the boxes."""

from typing import Annotated

from msgspec import Meta


def _gathered(name: str) -> Meta:
    return Meta(extra_json_schema={"$ref": f"#/components/schemas/{name}"})


GameView = Annotated[object, _gathered("GameView")]
GameReview = Annotated[object, _gathered("GameReview")]
GameSolved = Annotated[object, _gathered("GameSolved")]
GameChecked = Annotated[object, _gathered("GameChecked")]
GameWall = Annotated[object, _gathered("GameWall")]
