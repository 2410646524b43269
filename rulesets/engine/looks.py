"""The looks that a campaign's pages can have. `static/css/looks.css` draws them."""

from typing import Literal

Look = Literal["parchment", "saga", "barrow", "gazette", "starship"]

LOOKS: dict[Look, str] = {
    "parchment": "Red ink, black letter and shields",
    "saga": "Cold sea and carved stone",
    "barrow": "Moss and slate",
    "gazette": "Newsprint and violet ink",
    "starship": "Deep space and warning lights",
}
