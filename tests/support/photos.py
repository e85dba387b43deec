import io

from PIL import Image, ImageChops, ImageDraw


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


SKINS = ("#ffdbb4", "#d08b5b", "#6b4226")
HAT = (0, 200, 0)


def figure(size, x, top=0.05, tall=0.9, skin=SKINS[0], wall="#9db7c9", grain=0):
    """A JPEG of a standing figure with a green hat, at `x` and `top` as shares of the picture."""
    image = Image.new("RGB", size, wall)
    pen, head = ImageDraw.Draw(image), tall * size[1] / 7
    left, y = x * size[0] - 0.4 * head, top * size[1]
    pen.rectangle((0, 0.85 * size[1], *size), "#5d6470")
    pen.rectangle((left - 0.4 * head, y + 1.3 * head, left + 1.2 * head, y + 4 * head), "#27324d")
    pen.rectangle((left - 0.1 * head, y + 4 * head, left + 0.9 * head, y + 7 * head), "#444444")
    pen.ellipse((left, y + 0.2 * head, left + 0.8 * head, y + 1.3 * head), skin)
    pen.rectangle((left, y, left + 0.8 * head, y + 0.35 * head), HAT)
    for eye in (0.2, 0.5):
        pen.ellipse((left + eye * head, y + 0.6 * head, left + (eye + 0.1) * head, y + 0.7 * head), "black")
    if grain:
        image = Image.blend(image, Image.effect_noise(size, 60).convert("RGB"), grain)
    image.save(file := io.BytesIO(), "JPEG", quality=92)
    return file.getvalue()


def hat_in(picture):
    """Its left, top, right and bottom as shares of the picture, or None."""
    image = (Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture).convert("RGB")
    red, green, _ = image.split()
    box = ImageChops.subtract(green, red).point(lambda level: 255 * (level > 130)).getbbox()
    return box and tuple(edge / image.size[at % 2] for at, edge in enumerate(box))


def has_whole_head(picture):
    hat = hat_in(picture)
    return bool(hat) and all(0.005 < edge < 0.995 for edge in hat) and hat[3] + 3 * (hat[3] - hat[1]) < 1
