"""Pictures for the screenshot reader, on canvases. None of them leaves the page."""

from browser import CanvasContext, Element, File, document, window

from minesweeper.app.replies import Reply
from minesweeper.base.errors import InputError
from minesweeper.screenshot.picture import Blend, Box, Picture, check_pixel_count


class CanvasPicture:
    def __init__(self, image: Element, width: int, height: int) -> None:
        self.image = image  # A canvas, or the <img> that decoded the file.
        self.width = width
        self.height = height

    def scaled(self, box: Box, width: int, height: int) -> Picture:
        canvas, context = _new_canvas(width, height)
        context.fillRect(0, 0, width, height)
        self.draw(context, box, width, height)
        return CanvasPicture(canvas, width, height)

    def draw(self, context: CanvasContext, box: Box, width: int, height: int) -> None:
        """Draw a part at this size, on white where it is transparent, as a viewer would show it."""
        across, down = width / (box.right - box.left), height / (box.bottom - box.top)
        place = -box.left * across, -box.top * down, self.width * across, self.height * down
        if self.image.tagName == "IMG":
            context.fillStyle = "white"
            context.fillRect(*place)
        context.drawImage(self.image, *place)

    def blended(self, how: Blend, right: int, down: int) -> Picture:
        canvas, context = self._copy()
        context.globalCompositeOperation = how
        context.drawImage(self.image, -right, -down, self.width, self.height)
        return CanvasPicture(canvas, self.width, self.height)

    def grey(self) -> Picture:
        canvas, context = self._copy()
        context.globalCompositeOperation = "saturation"
        context.fillRect(0, 0, self.width, self.height)
        return CanvasPicture(canvas, self.width, self.height)

    def channel(self, index: int) -> list[int]:
        pixels = self.image.getContext("2d").getImageData(0, 0, self.width, self.height)
        return list(window.minesweeper.channelOf(pixels, index))

    def _copy(self) -> tuple[Element, CanvasContext]:
        canvas, context = _new_canvas(self.width, self.height)
        context.drawImage(self.image, 0, 0, self.width, self.height)
        return canvas, context


def decode_picture(file: File) -> Reply[Picture]:
    """Load a file as an <img>, which tells its size before it decodes any pixel."""
    reply: Reply[Picture] = Reply()
    image, address = document.createElement("img"), window.URL.createObjectURL(file)

    def loaded(_: object) -> None:
        window.URL.revokeObjectURL(address)
        width, height = image.naturalWidth, image.naturalHeight
        try:
            check_pixel_count(width, height)
        except InputError as error:
            reply.fail(error)
        else:
            reply.give(CanvasPicture(image, width, height))

    def failed(_: object) -> None:
        window.URL.revokeObjectURL(address)
        reply.fail(InputError("picture-damaged"))

    image.addEventListener("load", loaded)
    image.addEventListener("error", failed)
    image.setAttribute("src", address)
    return reply


def _new_canvas(width: int, height: int) -> tuple[Element, CanvasContext]:
    """Make a canvas. It stays in main memory, where reading it back costs no wait."""
    canvas = document.createElement("canvas")
    canvas.setAttribute("width", str(width))
    canvas.setAttribute("height", str(height))
    return canvas, canvas.getContext("2d", {"willReadFrequently": True})
