import io

from PIL import Image


def sideways(format="JPEG"):
    """Red above blue when upright, stored on its side as a phone does, with metadata to strip."""
    image = Image.new("RGB", (900, 1200), "blue")
    image.paste("red", (0, 0, 900, 600))
    exif = Image.Exif()
    exif[0x112], exif[0x10F] = 6, "Secret camera"
    file = io.BytesIO()
    image.rotate(90, expand=True).save(file, format, exif=exif)
    return file.getvalue()


def is_upright(image):
    image = image.convert("RGB").resize((10, 10))
    return all(image.getpixel((x, 1))[0] > 200 and image.getpixel((x, 8))[2] > 200 for x in (1, 8))
