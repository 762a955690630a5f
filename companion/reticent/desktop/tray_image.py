"""The tray's three pictures. Each state has its own shape as well as its own colour."""

from PIL import Image, ImageDraw, ImageOps

from reticent.desktop.state import Level
from reticent.desktop.web_view import ICON

SIZE = 64


def tray_image(level: Level) -> Image.Image:
    with Image.open(ICON) as source:
        image = source.convert("RGBA").resize((256, 256))
    if level == "paused":
        image = Image.merge("LA", (ImageOps.grayscale(image), image.getchannel("A"))).convert("RGBA")
    draw = ImageDraw.Draw(image)
    if level == "paused":
        draw.ellipse((104, 104, 255, 255), fill="#1b2128", outline="white", width=8)
        for left in 148, 188:
            draw.rectangle((left, 142, left + 23, 217), fill="white")
    elif level == "attention":
        draw.ellipse((104, 104, 255, 255), fill="#f3bd5b", outline="#1b2128", width=8)
        draw.rounded_rectangle((167, 128, 192, 194), 10, fill="#1b2128")
        draw.ellipse((166, 205, 193, 232), fill="#1b2128")
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)
