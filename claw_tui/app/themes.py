"""The dark and the light look."""

from textual.theme import Theme

DARK = Theme(
    name="claw-dark",
    primary="#4c9be8",
    secondary="#7d8fa9",
    accent="#f0a04b",
    success="#3fb950",
    warning="#e3b341",
    error="#f85149",
    foreground="#dde3ea",
    background="#11151c",
    surface="#1b212b",
    panel="#252d3a",
)
LIGHT = Theme(
    name="claw-light",
    primary="#1f6fd0",
    secondary="#5b6b82",
    accent="#d9730d",
    success="#1f9d45",
    warning="#c98a00",
    error="#e0303a",
    foreground="#1c2330",
    background="#fbfbfc",
    surface="#eceff3",
    panel="#dde2ea",
    dark=False,
)
