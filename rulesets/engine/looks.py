"""The looks that a campaign's pages can have. `static/css/looks.css` draws them."""

from typing import Literal

Look = Literal[
    "parchment",
    "saga",
    "barrow",
    "gazette",
    "starship",
    "thicket",
    "hedgerow",
    "iron",
    "spotlight",
    "gaslight",
    "dossier",
    "dragon",
]

LOOKS: dict[Look, str] = {
    "parchment": "Red ink, black letter and shields",
    "saga": "Cold sea and carved stone",
    "barrow": "Moss and slate",
    "gazette": "Newsprint and violet ink",
    "starship": "Deep space and warning lights",
    "thicket": "Black ink in an old wood",
    "hedgerow": "Straw and bramble",
    "iron": "Grey sky and cold metal",
    "spotlight": "Bright, clean and bold",
    "gaslight": "Soot and brass",
    "dossier": "Manila and a typewriter",
    "dragon": "Crimson and carved capitals",
}
