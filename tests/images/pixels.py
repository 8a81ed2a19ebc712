"""Reading pictures back."""

import io

from PIL import Image, ImageColor


def opened(data):
    return Image.open(io.BytesIO(data))


def colors_in(image):
    return {color for _, color in image.convert("RGB").getcolors(image.width * image.height)}


def rgb(color):
    return ImageColor.getrgb(color)
